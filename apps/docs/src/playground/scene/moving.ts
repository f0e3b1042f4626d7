import { vec, type Scene, type Vec } from '@carom/core';
import type { Move } from '../kinds/facts.ts';
import { factsOf } from '../kinds/kinds.ts';
import { itemsAt, withItems, type Item, type Place } from './items.ts';
import { centerOf } from './measures.ts';
import { denoised } from './rounding.ts';

const ORIGIN: Vec = { x: 0, y: 0 };
export const NO_MOVE: Move = {
  by: ORIGIN,
  turnDeg: 0,
  scale: 1,
  stretch: { x: 1, y: 1 },
  about: ORIGIN,
};

/** An item that was edited near a point, without the noise of the arithmetic. */
export function tidied(edited: Item, old: Item, near: Vec): Item {
  const sizes = [near, ...factsOf(old).landmarks(old)].map(vec.length);
  return denoised(
    edited,
    old,
    sizes.reduce((a, b) => Math.max(a, b)),
  );
}

function isShift({ turnDeg, scale, stretch }: Move): boolean {
  return turnDeg === 0 && scale === 1 && stretch.x === 1 && stretch.y === 1;
}

export function movedPoint(point: Vec, move: Move): Vec {
  const { by, turnDeg, scale, stretch, about } = move;
  const { x, y } = vec.scale(vec.sub(point, about), scale);
  const offset = vec.rotate({ x: x * stretch.x, y: y * stretch.y }, turnDeg);
  return vec.add(isShift(move) ? point : vec.add(about, offset), by);
}

/** An item's pivot goes with it, and its directions turn with it. */
export function movedItem(item: Item, move: Move): Item {
  const { by, turnDeg } = move;
  const place = (point: Vec): Vec => movedPoint(point, move);
  const moved = {
    ...factsOf(item).moved(item, isShift(move) ? { ...move, about: ORIGIN } : move, place),
  };
  if ('pivot' in item && item.pivot) Object.assign(moved, { pivot: place(item.pivot) });
  for (const key of turnDeg === 0 ? [] : ['velocity', 'roll', 'oneWay']) {
    const direction: Vec | undefined = Reflect.get(item, key);
    if (direction) Object.assign(moved, { [key]: vec.rotate(direction, turnDeg) });
  }
  return tidied(moved, item, by);
}

/** The scene with some items moved as one. They are scaled and turned about their centre. */
export function withMove(scene: Scene, places: readonly Place[], move: Partial<Move>): Scene {
  const whole = { ...NO_MOVE, about: centerOf(itemsAt(scene, places)), ...move };
  return withItems(scene, places, (item) => movedItem(item, whole));
}
