import { overlap, vec, type Rect, type Scene, type Vec } from '@carom/core';
import { shapeOf, type Item, type Kind } from './items.ts';
import { clean, middleOf, roundSize, roundTo } from './measures.ts';

const PLACES_TRIED = 60;
const GOLDEN_ANGLE_DEG = 137.5;

/** The point that an item is carried by. */
export function anchorOf(item: Item): Vec {
  return 'center' in item ? item.center : item.start;
}

export function movedTo(item: Item, anchor: Vec): Item {
  if ('center' in item) return { ...item, center: anchor };
  const end = vec.add(anchor, vec.sub(item.end, item.start));
  return { ...item, start: anchor, end: { x: clean(end.x), y: clean(end.y) } };
}

/** A round length that suits what is in view: the radius of a new ball. */
function unitOf(view: Rect): number {
  return roundSize(Math.min(view.width, view.height) / 28);
}

/** Moves an item to the nearest place in view that has room, or else to one near where it is. */
export function inFreePlace(item: Item, scene: Scene, view: Rect): Item {
  const unit = unitOf(view);
  const taken = [...scene.balls, ...scene.obstacles].map(shapeOf);
  const [center, reach] =
    'center' in item
      ? [item.center, item.radius]
      : [vec.lerp(item.start, item.end, 0.5), vec.distance(item.start, item.end) / 2];
  const middle = middleOf(view);
  const shifts = Array.from({ length: PLACES_TRIED }, (_, turn) => {
    const { x, y } = vec.fromDeg(turn * GOLDEN_ANGLE_DEG, Math.sqrt(turn) * unit * 2);
    return { x: roundTo(x, unit), y: roundTo(y, unit) };
  });
  const hasRoom = (shift: Vec): boolean => {
    const [at, radius] = [vec.add(center, shift), reach + unit / 2];
    const inView =
      Math.abs(at.x - middle.x) + radius < view.width / 2 &&
      Math.abs(at.y - middle.y) + radius < view.height / 2;
    return inView && overlap({ center: at, radius }, taken).length === 0;
  };
  // Even where it must overlap, its handle need not hide behind another.
  const anchors = [...scene.balls, ...scene.obstacles].map(anchorOf);
  const unclaimed = shifts.filter((shift) => {
    const at = vec.add(anchorOf(item), shift);
    return anchors.every((other) => vec.distance(other, at) > unit / 2);
  });
  const free = unclaimed.find(hasRoom) ?? unclaimed[0];
  const { x, y } = vec.add(anchorOf(item), free ?? { x: unit, y: unit });
  return movedTo(item, { x: clean(x), y: clean(y) });
}

/** A new item near the middle of the view, in a size that suits the zoom. */
export function newItem(kind: Kind, scene: Scene, view: Rect): Item {
  const unit = unitOf(view);
  const size = (units: number): number => clean(units * unit);
  const middle = middleOf(view);
  const center = { x: roundTo(middle.x, unit), y: roundTo(middle.y, unit) };
  const beside = (units: number): Vec => ({ x: clean(center.x + size(units)), y: center.y });
  const items: Record<Kind, Item> = {
    ball: { center, radius: unit, velocity: { x: size(6), y: size(2) } },
    circle: { kind: 'circle', center, radius: size(2) },
    arc: { kind: 'arc', center, radius: size(3), startDeg: 0, endDeg: 180 },
    segment: { kind: 'segment', start: beside(-4), end: beside(4) },
  };
  return inFreePlace(items[kind], scene, view);
}
