import type { SceneBall, SceneObstacle, Vec } from '@carom/core';

type Pair = readonly [x: number, y: number];

const at = ([x, y]: Pair): Vec => ({ x, y });

export function ball(center: Pair, radius: number, velocity: Pair = [0, 0]): SceneBall {
  return { center: at(center), radius, velocity: at(velocity) };
}

export function peg(center: Pair, radius: number): SceneObstacle {
  return { kind: 'circle', center: at(center), radius };
}

export function arc(center: Pair, radius: number, startDeg: number, endDeg: number): SceneObstacle {
  return { kind: 'arc', center: at(center), radius, startDeg, endDeg };
}

/** Straight walls from each point to the next. */
export function walls(...points: Pair[]): SceneObstacle[] {
  return points.flatMap((end, index) => {
    const start = points[index - 1];
    return start ? [{ kind: 'segment', start: at(start), end: at(end) }] : [];
  });
}

export function box(left: number, top: number, right: number, bottom: number): SceneObstacle[] {
  return walls([left, top], [right, top], [right, bottom], [left, bottom], [left, top]);
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** To two decimals: short in a link, and the same in every engine whatever its sine. */
export function short(value: number): number {
  return Math.round(value * 100) / 100 + 0;
}

/** A ball too small to matter, which passes through others of its kind: a ray. */
export function speck(center: Pair, velocity: Pair): SceneBall {
  return { ...ball(center, 0.001, velocity), group: 'ray', ignores: ['ray'], color: 'gold' };
}

/** A named place, which stops nothing. */
export function spot(center: Pair, label: string): SceneObstacle {
  return { ...peg(center, 4), sensor: true, label };
}
