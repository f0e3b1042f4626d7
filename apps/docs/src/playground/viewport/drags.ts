import { vec, type Vec } from '@carom/core';
import type { Dispatch } from 'react';
import { freehandOutline } from '../drawing/freehand.ts';
import { factsOf } from '../kinds/kinds.ts';
import { isAmong, itemAt, type Place } from '../scene/items.ts';
import { withMove } from '../scene/moving.ts';
import { cornersOf, rectAround } from '../scene/rects.ts';
import { roundPoint, roundSize } from '../scene/rounding.ts';
import { AT_REST, sceneToEdit, type Editor } from '../state/editor.ts';
import { inHand } from '../state/in-hand.ts';
import type { Action } from '../state/reducer.ts';
import { middlesOnShow } from './on-show.ts';
import { pick, pickWithin } from './pick.ts';
import { snapPoint, type Snapping } from './snap.ts';

/** A press in the picture. Points and lengths are the scene's. */
export interface Press {
  readonly editor: Editor;
  readonly dispatch: Dispatch<Action>;
  readonly at: Vec;
  readonly pixel: number;
  /** How near it must be to something to mean it. */
  readonly reach: number;
  readonly snapping: Snapping | null;
  /** Whether it adds to the selection. */
  readonly adds: boolean;
}

/** What a press goes on to do. It is either a click, or moves and then a drop. */
export interface Drag {
  readonly click: () => void;
  /** Without it, moves are left to the figure, which pans. */
  readonly move?: (to: Vec) => void;
  readonly drop?: () => void;
}

/** Where a point that is moved goes: to a snap, or else to a round number finer than the eye. */
function settled({ editor, snapping, pixel }: Press, to: Vec, moving: readonly Place[]): Vec {
  if (snapping) return snapPoint(to, to, sceneToEdit(editor), moving, snapping);
  return roundPoint(to, roundSize(pixel / 5));
}

function pen(press: Press): Drag {
  const { editor, dispatch, reach } = press;
  const isOn = (index: number): boolean => {
    const point = editor.pen.at(index);
    return point !== undefined && vec.distance(point.at, press.at) < reach;
  };
  const closed =
    editor.pen.length > 1 &&
    isOn(0) &&
    editor.pen.length + Number(editor.pen.some(({ pull }) => pull)) > 2;
  if (closed || isOn(-1)) {
    const finish = (): void =>
      dispatch({ type: 'tool', tool: editor.pen.length > 1 ? 'move' : 'pen', closed });
    return { click: finish, move: () => {}, drop: finish };
  }
  const at = settled(press, press.at, []);
  return {
    click: () => dispatch({ type: 'set', pen: [...editor.pen, { at }], penTip: at }),
    move(to) {
      const pull = vec.sub(settled(press, to, []), at);
      dispatch({ type: 'set', pen: [...editor.pen, { at, pull }], penTip: at });
    },
  };
}

function freehand({ dispatch, at, pixel }: Press): Drag {
  const stroke = [at];
  return {
    click: () => {},
    move(to) {
      stroke.push(to);
      dispatch({ type: 'set', stroke: [...stroke] });
    },
    drop() {
      const outline = freehandOutline(stroke, pixel);
      dispatch(outline ? { type: 'add', items: [outline] } : { type: 'set', ...AT_REST });
    },
  };
}

function marquee({ editor, dispatch, at }: Press): Drag {
  let rect = rectAround([at]);
  return {
    click: () => editor.tool === 'several' && dispatch({ type: 'select', places: [] }),
    move(to) {
      rect = rectAround([at, to]);
      const corners = cornersOf(rect);
      dispatch({ type: 'set', stroke: [...corners, ...corners.slice(0, 1)] });
    },
    drop() {
      const more = pickWithin(sceneToEdit(editor), rect).filter(
        (place) => !isAmong(editor.selection, place),
      );
      dispatch({ type: 'set', ...AT_REST });
      dispatch({ type: 'select', places: [...editor.selection, ...more] });
    },
  };
}

/** A press on the mark in the middle of a side puts a corner there, and a drag takes it along. */
function newCorner(press: Press): Drag | null {
  const { editor, dispatch, at, pixel, reach } = press;
  const held = inHand(editor);
  const side = middlesOnShow(editor, pixel).find(
    (middle) => vec.distance(middle.at, at) < reach + pixel,
  );
  const split = held && side && factsOf(held.item).corners?.split(held.item, side.after);
  if (!held || !side || !split) return null;
  const corner = side.after + 1;
  const grip = factsOf(split)
    .grips?.(split)
    .find((each) => each.corner === corner);
  return {
    click: () => dispatch({ type: 'edit', scene: held.replace(split), corner }),
    move(to) {
      const scene = held.replace(grip?.moved(settled(press, to, [held.place])) ?? split);
      dispatch({ type: 'set', draft: { scene }, corner });
    },
  };
}

/** A drag of one of the selected items carries them all. */
function carry(press: Press, place: Place): Drag {
  const { editor, dispatch, at, adds } = press;
  const scene = sceneToEdit(editor);
  const item = itemAt(scene, place);
  const [anchor = at] = item ? factsOf(item).landmarks(item) : [];
  const others = adds ? editor.selection : [];
  const places = isAmong(editor.selection, place) ? editor.selection : [...others, place];
  return {
    click() {
      if (adds) return dispatch({ type: 'toggle', place });
      dispatch({ type: 'select', places: [place] });
      // Of a long outline, the corners around this one get handles.
      const grips = (item && isAmong(editor.selection, place) && factsOf(item).grips?.(item)) || [];
      const [nearest] = grips.sort((a, b) => vec.distance(a.at, at) - vec.distance(b.at, at));
      dispatch({ type: 'set', corner: nearest?.corner ?? null });
    },
    move(to) {
      const shift = vec.sub(to, at);
      const by = press.snapping
        ? vec.sub(settled(press, vec.add(anchor, shift), places), anchor)
        : settled(press, shift, places);
      dispatch({ type: 'select', places });
      dispatch({ type: 'set', draft: { scene: withMove(scene, places, { by }), move: { by } } });
    },
  };
}

/** What a press does, by the tool in hand and what it lands on. */
export function dragFor(press: Press): Drag {
  const { editor, dispatch, at, reach, pixel, adds } = press;
  if (editor.tool === 'pen') return pen(press);
  if (editor.tool === 'freehand') return freehand(press);
  const corner = adds ? null : newCorner(press);
  if (corner) return corner;
  const place = pick(sceneToEdit(editor), at, reach, pixel);
  if (place) return carry(press, place);
  return adds ? marquee(press) : { click: () => dispatch({ type: 'select', places: [] }) };
}
