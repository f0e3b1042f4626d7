import { useContext, useId, useState, type KeyboardEvent, type ReactElement } from 'react';
import { EditorContext } from '../state/context.ts';
import { sceneToEdit } from '../state/editor.ts';
import { ErrorText } from '../ui/ErrorText.tsx';

export interface TextBoxProps {
  readonly label: string;
  /** A letter shown in the box, where it is one of a pair. */
  readonly tag?: string;
  readonly name: string;
  readonly value: string;
  /** What an empty box stands for. */
  readonly placeholder?: string;
  /** Applies each letter as it is typed. Otherwise the text is applied by Enter or on leaving the box. */
  readonly live?: boolean;
  /** Takes the text as typed, and throws if it will not do. */
  readonly onEnter: (text: string) => void;
  readonly onLeave?: () => void;
  /** The text after a press of the up or down key, which counts as so many steps. */
  readonly stepped?: (text: string, steps: number) => string | null;
}

function BoxError({ error }: { readonly error: unknown }): ReactElement {
  const [editor] = useContext(EditorContext) ?? [];
  return <ErrorText error={error} scene={editor && sceneToEdit(editor)} />;
}

/** A box of the inspector. Text that is refused stays in it, with the reason under it. */
export function TextBox(props: TextBoxProps): ReactElement {
  const { label, tag, name, value, placeholder, live, onEnter, onLeave, stepped } = props;
  const [typed, setTyped] = useState<{ text: string; over: string; error?: unknown } | null>(null);
  if (typed && typed.over !== value) setTyped(null);
  const errorId = useId();
  const isRefused = typed?.error !== undefined;

  const enter = (text: string): void => {
    try {
      onEnter(text);
      setTyped(null);
    } catch (error) {
      setTyped({ text, over: value, error });
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.nativeEvent.isComposing) return;
    if (way && stepped) {
      event.preventDefault();
      const next = stepped(
        typed?.text || value || (placeholder ?? ''),
        way * (event.shiftKey ? 10 : 1),
      );
      if (next !== null) enter(next);
    } else if (event.key === 'Enter' && typed) enter(typed.text);
    else if (event.key === 'Escape') setTyped(null);
  };

  return (
    <>
      <label className="pg-box" data-invalid={isRefused || undefined} data-half={tag}>
        {tag && <i aria-hidden>{tag}</i>}
        {/* A phone's number pad has no minus sign, so even a number has a plain text box. */}
        <input
          name={name}
          value={typed?.text ?? value}
          placeholder={placeholder}
          aria-label={label}
          aria-invalid={isRefused}
          aria-describedby={isRefused ? errorId : undefined}
          autoComplete="off"
          spellCheck={false}
          onChange={({ target }) =>
            live ? enter(target.value) : setTyped({ text: target.value, over: value })
          }
          onBlur={() => (typed ? enter(typed.text) : onLeave?.())}
          onKeyDown={onKeyDown}
        />
      </label>
      {isRefused && (
        <p id={errorId} className="pg-error" role="alert">
          <BoxError error={typed.error} />
        </p>
      )}
    </>
  );
}
