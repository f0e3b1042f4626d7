import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Editor } from './create-editor.ts';

interface CodeEditorProps {
  readonly code: string;
  readonly label: string;
  /** A line to select. A new object selects it again. */
  readonly reveal: { readonly line: number } | null;
  readonly onChange: (code: string) => void;
  readonly onRun: () => void;
}

/** A plain text box, which CodeMirror replaces once it has been fetched. If it never is, the box serves. */
export function CodeEditor({
  code,
  label,
  reveal,
  onChange,
  onRun,
}: CodeEditorProps): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const [editor, setEditor] = useState<Editor | null>(null);
  const changed = useEffectEvent((text: string) => text === code || onChange(text));
  const run = useEffectEvent(onRun);
  const current = useEffectEvent(() => code);

  useEffect(() => {
    let made: Editor | undefined;
    let isGone = false;
    import('./create-editor.ts').then(
      ({ createEditor }) => {
        if (isGone || !host.current) return;
        made = createEditor({
          parent: host.current,
          code: current(),
          label,
          onChange: (text) => changed(text),
          onRun: () => run(),
        });
        if (box.current && document.activeElement === box.current)
          made.focusAt(box.current.selectionStart);
        setEditor(made);
      },
      (error: unknown) => console.warn('The code editor could not be loaded.', error),
    );
    return () => {
      isGone = true;
      made?.destroy();
    };
  }, [label]);
  useEffect(() => editor?.setCode(code), [editor, code]);
  useEffect(() => {
    if (reveal) editor?.selectLine(reveal.line);
  }, [editor, reveal]);

  return (
    <div className="code-editor">
      <div ref={host} />
      {!editor && (
        <textarea
          ref={box}
          aria-label={label}
          value={code}
          rows={code.split('\n').length}
          spellCheck={false}
          autoCapitalize="off"
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </div>
  );
}
