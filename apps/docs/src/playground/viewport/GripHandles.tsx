import type { Vec } from '@carom/core';
import { Handle, Line } from '@carom/react';
import { Fragment, type ReactElement } from 'react';
import { itemAt, pathOf } from '../scene/items.ts';
import { useEditor } from '../state/context.ts';
import { sceneInHand } from '../state/editor.ts';
import { inHand } from '../state/in-hand.ts';
import { nameOf, useText } from '../words.ts';
import { snappingOf, type InputRef } from './input.ts';
import { gripsOf, gripsOnShow } from './on-show.ts';
import { snapPoint } from './snap.ts';

/** The corners and control points of the one outline that is selected, and any wall's pivot. */
export function GripHandles({ input }: { readonly input: InputRef }): ReactElement | null {
  const [editor, dispatch] = useEditor();
  const text = useText();
  const scene = sceneInHand(editor);
  const held = inHand(editor);
  const item = itemAt(scene, held?.place);
  if (!held || !item) return null;
  const owner = nameOf(scene, [held.place], text);

  // From the item as the gesture found it, so that a corner may pass its opposite.
  const reshape = (name: string, from: Vec, to: Vec): void => {
    const grip = gripsOf(held.item).find((each) => each.name === name);
    const how = snappingOf(input.current, editor);
    const moved = grip?.moved(how ? snapPoint(from, to, scene, [held.place], how) : to);
    if (moved) dispatch({ type: 'set', draft: { scene: held.replace(moved) } });
  };
  return (
    <>
      {gripsOnShow(item, editor.corner).map(({ name, role, corner, at, tiedTo }) => (
        <Fragment key={name}>
          {tiedTo?.map((end, index) => (
            <Line key={index} points={[at, end]} color="teal" strokeWidth={1} />
          ))}
          <Handle
            name={`${pathOf(held.place)}.${name}`}
            label={text.grips[role](owner, (corner ?? 0) + 1)}
            value={at}
            color={
              role === 'pivot'
                ? 'gold'
                : tiedTo
                  ? 'teal'
                  : corner === editor.corner
                    ? 'ink'
                    : 'obstacle'
            }
            shape={tiedTo ? 'dot' : 'square'}
            onFocus={() => dispatch({ type: 'set', corner: corner ?? null })}
            onChange={(to) => reshape(name, at, to)}
            onCommit={() => dispatch({ type: 'commit' })}
          />
        </Fragment>
      ))}
    </>
  );
}
