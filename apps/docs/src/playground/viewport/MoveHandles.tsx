import { vec, type Vec } from '@carom/core';
import { AngleHandle, Handle, Line, RadiusHandle, useView } from '@carom/react';
import type { ReactElement } from 'react';
import type { Move } from '../kinds/facts.ts';
import { factsOf } from '../kinds/kinds.ts';
import { isAmong, itemsAt, itemsIn, LISTS, pathOf, type Place } from '../scene/items.ts';
import { boundsOf, centerOf } from '../scene/measures.ts';
import { NO_MOVE, withMove } from '../scene/moving.ts';
import { clean, roundPoint, roundSize, roundTo } from '../scene/rounding.ts';
import { useEditor } from '../state/context.ts';
import { sceneInHand, sceneToEdit } from '../state/editor.ts';
import { nameOf, useText } from '../words.ts';
import { snappingOf, type InputRef } from './input.ts';
import { hasHandles } from './on-show.ts';
import { snapAngle, snapPoint } from './snap.ts';

/** In pixels: how far outside the selection its two handles stand, and how far inside the frame. */
const PIXELS = { turn: 30, size: 26, edge: 16 };

interface Props {
  readonly input: InputRef;
  readonly places: readonly Place[];
  readonly label: string;
}

/** Offers a move of some items, from where they were when the gesture began. */
function useMoving(places: readonly Place[]): {
  offer: (move: Partial<Move>) => void;
  commit: () => void;
} {
  const [editor, dispatch] = useEditor();
  return {
    offer: (move) =>
      dispatch({
        type: 'set',
        draft: { scene: withMove(sceneToEdit(editor), places, move), move },
      }),
    commit: () => dispatch({ type: 'commit' }),
  };
}

function CarryHandle({
  input,
  places,
  label,
  name,
}: Props & { readonly name: string }): ReactElement {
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

/** Both start from where the selection is, so a typed angle is how far to turn it. */
function TurnAndSize({ input, places, label }: Props): ReactElement {
  const [editor] = useEditor();
  const { offer, commit } = useMoving(places);
  const { visible, scale: zoom } = useView();
  const text = useText();
  const items = itemsAt(sceneToEdit(editor), places);
  const [middle, bounds] = [centerOf(items), boundsOf(items)];
  const { by, turnDeg, scale } = { ...NO_MOVE, ...editor.draft?.move };
  const center = vec.add(middle, by);
  // Beyond the selection if the frame has room, and never on its centre.
  const reach = (axis: 'x' | 'y', size: 'width' | 'height', pixels: number): number => {
    const frame = visible[axis] + visible[size] - PIXELS.edge / zoom;
    return Math.max(
      Math.min(bounds[axis] + bounds[size] + pixels / zoom, frame) - middle[axis],
      PIXELS.turn / zoom,
    );
  };
  const corner = { x: reach('x', 'width', PIXELS.size), y: reach('y', 'height', PIXELS.size) };
  const size = roundTo(vec.length(corner), roundSize(1 / zoom));
  const arm = reach('x', 'width', PIXELS.turn) * scale;
  const tips = [vec.fromDeg(turnDeg, arm), vec.rotate(vec.scale(corner, scale), turnDeg)];
  return (
    <>
      {tips.map((tip, index) => (
        <Line
          key={index}
          points={[center, vec.add(center, tip)]}
          color="purple"
          dash="dotted"
          strokeWidth={1}
          opacity={0.7}
        />
      ))}
      <AngleHandle
        name="selection.turn"
        label={text.turn(label)}
        color="purple"
        center={center}
        radius={arm}
        value={turnDeg}
        min={-360}
        max={360}
        onChange={(to) => {
          const how = snappingOf(input.current, editor);
          offer({ turnDeg: how ? snapAngle(turnDeg, to, how) : to });
        }}
        onCommit={commit}
      />
      <RadiusHandle
        name="selection.size"
        label={text.size(label)}
        color="purple"
        center={center}
        atDeg={vec.toDeg(corner) + turnDeg}
        value={clean(size * scale)}
        min={size / 100}
        onChange={(to) => offer({ scale: Number((to / size).toPrecision(4)) })}
        onCommit={commit}
      />
    </>
  );
}

/** The handles that move, turn and scale whole items. */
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
        <TurnAndSize label={label} places={selection} input={input} />
      )}
    </>
  );
}
