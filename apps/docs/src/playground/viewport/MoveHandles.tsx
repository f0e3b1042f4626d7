import { vec, type Vec } from '@carom/core';
import { Handle, useView } from '@carom/react';
import type { ReactElement } from 'react';
import { factsOf } from '../kinds/kinds.ts';
import { isAmong, itemsAt, itemsIn, LISTS, pathOf, type Place } from '../scene/items.ts';
import { centerOf } from '../scene/measures.ts';
import { clean, roundPoint, roundSize } from '../scene/rounding.ts';
import { useEditor } from '../state/context.ts';
import { sceneInHand, sceneToEdit } from '../state/editor.ts';
import { nameOf, useText } from '../words.ts';
import { snappingOf, type InputRef } from './input.ts';
import { hasHandles } from './on-show.ts';
import { ShapingHandles } from './ShapingHandles.tsx';
import { snapPoint } from './snap.ts';
import { useMoving, type MovingProps } from './use-moving.ts';

function CarryHandle({
  input,
  places,
  label,
  name,
}: MovingProps & { readonly name: string }): ReactElement {
  const [editor] = useEditor();
  const { offer, commit } = useMoving(places);
  const { scale } = useView();
  const scene = sceneToEdit(editor);
  const { x, y } = centerOf(itemsAt(sceneInHand(editor), places));
  const value = { x: clean(x), y: clean(y) };
  const onChange = (to: Vec): void => {
    const how = snappingOf(input.current, editor);
    const snapped = how ? snapPoint(value, to, scene, places, how) : to;
    const by = vec.sub(snapped, centerOf(itemsAt(scene, places)));
    // A centre may have many digits, which a drag would pass on to every corner.
    offer({ by: how || !input.current.by ? by : roundPoint(by, roundSize(0.1 / scale)) });
  };
  const quiet = !places.slice(0, 1).some((place) => isAmong(editor.selection, place));
  return (
    <Handle
      {...{ name, label, value, onChange, quiet }}
      color="obstacle"
      shape="ring"
      onCommit={commit}
    />
  );
}

/** The handles that move, turn, scale and stretch whole items. */
export function MoveHandles({ input }: { readonly input: InputRef }): ReactElement {
  const [editor] = useEditor();
  const { selection } = editor;
  const text = useText();
  const scene = sceneToEdit(editor);
  const [only] = selection.length === 1 ? selection : [];
  // A segment's ends have handles, by which it is reached and selected.
  const offered = LISTS.filter(
    (list) => (list === 'outlines' || list === 'notes') && hasHandles(scene, list),
  ).flatMap((list) => itemsIn(scene, list).map((_, index): Place => ({ list, index })));
  const carried = [...offered, ...(only && !isAmong(offered, only) ? [only] : [])].filter((place) =>
    itemsAt(scene, [place]).some((item) => factsOf(item).carried),
  );
  const label = nameOf(scene, selection, text);
  return (
    <>
      {carried.map((place) => (
        <CarryHandle
          key={pathOf(place)}
          name={pathOf(place)}
          label={text.move(nameOf(scene, [place], text))}
          places={[place]}
          input={input}
        />
      ))}
      {selection.length > 1 && (
        <CarryHandle name="selection" label={text.move(label)} places={selection} input={input} />
      )}
      {(selection.length > 1 || only?.list === 'outlines') && (
        <ShapingHandles label={label} places={selection} input={input} />
      )}
    </>
  );
}
