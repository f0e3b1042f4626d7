import { useId, useMemo, type ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { readScene, uncheckedScene } from '../files/read-scene.ts';
import { formatScene } from '../scene/format.ts';
import { countItems } from '../scene/items.ts';
import { useEditor } from '../state/context.ts';
import { sceneInHand } from '../state/editor.ts';
import { ErrorText } from '../ui/ErrorText.tsx';
import { WORDS } from './words.ts';

// The text is written again on every move of a drag.
const MOST_ITEMS = 2000;

function errorIn(text: string): unknown {
  try {
    readScene(text);
    return null;
  } catch (error) {
    return error;
  }
}

/** The scene as text. Each valid state of the text becomes the scene, and an invalid one waits. */
export function JsonPane(): ReactElement {
  const [editor, dispatch] = useEditor();
  const { scene, draft, typed } = editor;
  const text = useWords(WORDS);
  const noteId = useId();
  const shown = sceneInHand(editor);
  const standing = typed?.over === scene && !draft ? typed : null;
  const tooLong = countItems(shown) > MOST_ITEMS;
  const formatted = useMemo(
    () => (tooLong ? '' : formatScene(shown, 'narrow json')),
    [shown, tooLong],
  );
  const error = useMemo(
    () => (standing?.isValid === false ? errorIn(standing.text) : null),
    [standing],
  );
  if (tooLong) return <p className="pg-note">{text.tooLongForPane(MOST_ITEMS)}</p>;

  const onType = (value: string): void => {
    try {
      const opened = readScene(value);
      // A link or a snippet also says how its scene is shown, and an SVG what it left out.
      dispatch(
        opened.look || opened.notice
          ? { type: 'open', ...opened }
          : { type: 'type', text: value, ...opened },
      );
    } catch {
      dispatch({ type: 'set', typed: { text: value, over: scene, isValid: false } });
    }
  };

  return (
    <div className="pg-json">
      <textarea
        className="pg-code"
        aria-label={text.sceneJson}
        aria-invalid={error !== null}
        aria-describedby={noteId}
        value={standing?.text ?? formatted}
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        onChange={({ target }) => onType(target.value)}
        onBlur={() => dispatch({ type: 'set', run: null })}
      />
      {error !== null ? (
        <p id={noteId} className="pg-error" role="alert">
          <ErrorText error={error} scene={uncheckedScene(standing?.text ?? '')} />
        </p>
      ) : (
        <p id={noteId} className="pg-note">
          {text.jsonHint}
        </p>
      )}
      {typed?.isValid === false && (
        <button
          type="button"
          className="pg-button"
          onClick={() =>
            dispatch({ type: 'set', typed: standing ? null : { ...typed, over: scene } })
          }
        >
          {standing ? text.discardText : text.restoreText}
        </button>
      )}
    </div>
  );
}
