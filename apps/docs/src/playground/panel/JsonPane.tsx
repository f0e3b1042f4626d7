import { useId, useMemo, type ReactElement } from 'react';
import { messageOf } from '../files/message-of.ts';
import { readScene } from '../files/read-scene.ts';
import { formatScene } from '../scene/format.ts';
import { countItems } from '../scene/items.ts';
import { useEditor } from '../state/context.ts';
import { useText } from '../words/use-text.ts';

// The text is written again on every move of a drag.
const MOST_ITEMS = 2000;

/** The scene as text. Each valid state of the text becomes the scene, and an invalid one waits. */
export function JsonPane(): ReactElement {
  const [{ scene, draft, typed }, dispatch] = useEditor();
  const text = useText();
  const noteId = useId();
  const shown = draft ?? scene;
  const standing = typed?.over === shown ? typed : null;
  const tooLong = countItems(shown) > MOST_ITEMS;
  const formatted = useMemo(
    () => (tooLong ? '' : formatScene(shown, 'narrow json')),
    [shown, tooLong],
  );
  if (tooLong) return <p className="pg-note">{text.tooLongForPane(MOST_ITEMS)}</p>;

  const onType = (value: string): void => {
    try {
      dispatch({ type: 'type', text: value, scene: readScene(value).scene });
    } catch (error) {
      dispatch({ type: 'set', typed: { text: value, over: scene, error: messageOf(error) } });
    }
  };

  return (
    <div className="pg-json">
      <textarea
        className="pg-code"
        aria-label={text.sceneJson}
        aria-invalid={Boolean(standing?.error)}
        aria-describedby={noteId}
        value={standing?.text ?? formatted}
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        onChange={({ target }) => onType(target.value)}
        onBlur={() => dispatch({ type: 'set', run: null })}
      />
      {standing?.error ? (
        <p id={noteId} className="pg-error" role="alert" lang="en">
          {standing.error}
        </p>
      ) : (
        <p id={noteId} className="pg-note">
          {text.jsonHint}
        </p>
      )}
      {typed?.error && (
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
