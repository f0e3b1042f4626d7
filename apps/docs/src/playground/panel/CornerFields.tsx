import { parseScene } from '@carom/core';
import type { ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { factsOf } from '../kinds/kinds.ts';
import { itemAt } from '../scene/items.ts';
import { useEditor } from '../state/context.ts';
import { sceneInHand } from '../state/editor.ts';
import { addingCorner, inHand, removingCorner } from '../state/in-hand.ts';
import { NumberBox } from './NumberBox.tsx';
import { WORDS } from './words.ts';

/** The corner in hand, and the ways to add and remove one. */
export function CornerFields(): ReactElement {
  const [editor, dispatch] = useEditor();
  const words = useWords(WORDS);
  const held = inHand(editor);
  const item = itemAt(sceneInHand(editor), held?.place);
  const grip =
    item &&
    factsOf(item)
      .grips?.(item)
      .find(({ corner }) => corner === editor.corner);
  const label = words.cornerNumber((editor.corner ?? 0) + 1);
  const change = (action: ReturnType<typeof addingCorner>): void => {
    if (action) dispatch(action);
  };
  return (
    <>
      {held && grip && (
        <div className="pg-row">
          <span>{label}</span>
          {(['x', 'y'] as const).map((axis) => (
            <NumberBox
              key={axis}
              name={`${grip.name}.${axis}`}
              label={`${label} ${axis}`}
              tag={axis}
              value={grip.at[axis]}
              onEnter={(value = grip.at[axis]) =>
                dispatch({
                  type: 'edit',
                  scene: parseScene(held.replace(grip.moved({ ...grip.at, [axis]: value }))),
                })
              }
            />
          ))}
        </div>
      )}
      <div className="pg-buttons">
        <button type="button" className="pg-button" onClick={() => change(addingCorner(editor))}>
          {words.addCorner}
        </button>
        <button
          type="button"
          className="pg-button"
          aria-disabled={!editor.draft && !removingCorner(editor)}
          onClick={() => change(removingCorner(editor))}
        >
          {words.removeCorner}
        </button>
      </div>
    </>
  );
}
