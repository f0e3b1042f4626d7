import { fieldAt, numberAt, sweep, vec, type Scene, type SceneBall } from '@carom/core';
import { blocks, itemsOf } from '../format/things.ts';
import type { Range } from '../format/types.ts';
import { viewOf } from '../format/view.ts';
import { shapeOf } from '../solve/start.ts';

export type Ranges = Readonly<Record<string, Range>>;

const SPREAD = 0.2;
const REACH_RADII = 4;
// A ball with less room than this, in radii, is meant to be where it is: on a floor, or in a row.
const SNUG = 0.1;

/** The round numbers from about `low` to about `high`: some tens of them. */
export function rangeOver(low: number, high: number): Range {
  const step = Number(`1e${Math.floor(Math.log10((high - low) / 8))}`);
  const times = (steps: number): number => Number((steps * step).toPrecision(12)) + 0;
  return {
    min: times(Math.ceil(low / step - 1e-9)),
    max: times(Math.floor(high / step + 1e-9)),
    step,
  };
}

/** A fifth either side of a scene's number, or a ball's radius for a place, within what its field allows. */
export function rangeAround(scene: Scene, path: string): Range {
  const value = numberAt(scene, path);
  const field = fieldAt(scene, path);
  const { min = -Infinity, max = Infinity, dimension } = field.type === 'number' ? field : {};
  const isPlace = /\.[xy]$/.test(path) && dimension === 'length';
  const reach = isPlace ? (scene.balls[0]?.radius ?? 1) : SPREAD * (Math.abs(value) || 1);
  return rangeOver(Math.max(min, value - reach), Math.min(max, value + reach));
}

/** Where a ball can start along an axis, without passing a wall or leaving the picture. */
function placesOf(scene: Scene, index: number, axis: 'x' | 'y'): Ranges {
  const ball = scene.balls[index] as SceneBall;
  const { center, radius } = ball;
  const view = viewOf(scene);
  const shapes = itemsOf(scene)
    .filter((item) => blocks(item, ball))
    .map((item) => shapeOf(scene, item));
  const [first, size] = axis === 'x' ? [view.x, view.width] : [view.y, view.height];
  const reach = Math.max(REACH_RADII * radius, size / 10);
  const [back = 0, on = 0] = [-1, 1].map((side) => {
    const move = { x: 0, y: 0, [axis]: side * reach };
    return reach * (sweep(ball, move, shapes)?.t ?? 1) - SNUG * radius;
  });
  const low = Math.max(center[axis] - back, first + radius);
  const high = Math.min(center[axis] + on, first + size - radius);
  if (Math.min(back, on) <= 0 || high - low < radius) return {};
  return { [`balls.${index}.center.${axis}`]: rangeOver(low, high) };
}

/** The usual ways to vary a question about a ball, from the least change to the most. */
export function usualRanges(scene: Scene, index: number): Ranges[] {
  const { balls, gravity = { x: 0, y: 0 } } = scene;
  const { center, velocity } = balls[index] as SceneBall;
  const isMoving = vec.length(velocity) > 0;
  const heading = isMoving ? velocity : gravity;
  const [along, across] =
    Math.abs(heading.x) >= Math.abs(heading.y) ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const around = (path: string): Ranges => ({ [path]: rangeAround(scene, path) });
  const pull = !isMoving && gravity[along] ? around(`gravity.${along}`) : {};
  const speed = isMoving ? around(`balls.${index}.velocity.${along}`) : {};
  const [ahead, aside] = [placesOf(scene, index, along), placesOf(scene, index, across)];
  const gap = (ball: SceneBall): number => vec.distance(ball.center, center) || Infinity;
  const nearest = balls.reduce((best, ball) => (gap(ball) < gap(best) ? ball : best));
  const other = balls.length > 1 ? placesOf(scene, balls.indexOf(nearest), along) : {};
  const base = isMoving ? speed : ahead;
  const all = [
    base,
    { ...base, ...other },
    { ...base, ...aside },
    { ...speed, ...ahead, ...aside },
    { ...base, ...pull },
  ];
  const distinct = new Map(all.map((ranges) => [Object.keys(ranges).join(), ranges]));
  if (distinct.size > 1) distinct.delete('');
  return [...distinct.values()];
}
