// A scene's ball passes sensors, groups that it ignores, and one-way walls from their open side.
import { explainSweep, overlap, passThrough, sweep, trace, vec } from '@carom/core';
import type { Ball, Explanation, Hit, Scene, SceneBall, Trace, Vec } from '@carom/core';
import { targetsOf, type Address, type Target } from './targets.ts';

/** A ball's move among walls. Each `index` is a place among them all, those that it passes too. */
export interface Passage {
  readonly ball: Ball;
  readonly motion: Vec;
  readonly walls: readonly Target[];
  readonly hit: () => Hit | null;
  readonly overlapAt: (center: Vec) => ReturnType<typeof overlap>;
  readonly explain: () => Explanation;
}

const MOST_BOUNCES = 64;

/** Whether a wall would stop a ball, if the two met on its move. */
export function stops(ball: SceneBall, wall: Target): boolean {
  const { sensor, oneWay } = wall;
  if (sensor || passThrough(ball, wall)) return false;
  const hit = oneWay && sweep(ball, ball.velocity, wall);
  return !hit || hit.contacts.some(({ normal }) => vec.dot(normal, oneWay) > 0);
}

export function passageOf(
  ball: Ball,
  motion: Vec,
  walls: readonly Target[],
  blocks: (wall: Target) => boolean = () => true,
): Passage {
  const places = walls.flatMap((wall, index) => (blocks(wall) ? index : []));
  const isWhole = places.length === walls.length;
  const blocking = isWhole ? walls : walls.filter(blocks);
  const placed = <List extends readonly Address[]>(list: List): List =>
    isWhole
      ? list
      : // The list keeps its length and each entry its type.
        (list.map((one) => ({
          ...one,
          index: places[one.index ?? -1] ?? null,
        })) as unknown as List);
  const placedHit = (hit: Hit | null): Hit | null =>
    hit && { ...hit, contacts: placed(hit.contacts) };
  return {
    ...{ ball, motion, walls },
    hit: () => placedHit(sweep(ball, motion, blocking)),
    overlapAt: (center) => placed(overlap({ center, radius: ball.radius }, blocking)),
    explain() {
      const { hit, steps, candidates } = explainSweep(ball, motion, blocking);
      return { hit: placedHit(hit), steps: placed(steps), candidates: placed(candidates) };
    },
  };
}

export function passageIn(scene: Scene, ball: SceneBall): Passage {
  return passageOf(ball, ball.velocity, targetsOf(scene), (wall) => stops(ball, wall));
}

/** A ball's move through its bounces. */
export function routeIn(scene: Scene, ball: SceneBall): Trace {
  const walls = targetsOf(scene);
  // A one-way wall that let the ball through may stop it after a bounce, so each is asked anew.
  const maxHits = walls.some(({ oneWay }) => oneWay) ? 1 : MOST_BOUNCES;
  const from = (now: SceneBall, start: number, left: number): Trace => {
    const blocking = walls.filter((wall) => stops(now, wall));
    const part = trace(now, now.velocity, blocking, { restitution: scene.restitution, maxHits });
    const at = (t: number): number => start + t * (1 - start);
    const hits = part.hits.map((hit) => ({ ...hit, t: at(hit.t) }));
    const legs = part.legs.map((leg) => ({ ...leg, fromT: at(leg.fromT), toT: at(leg.toT) }));
    const [hit] = hits;
    if (!hit || left <= maxHits) return { ...part, hits, legs };
    const rest = from({ ...now, center: part.center, velocity: part.remaining }, hit.t, left - 1);
    return { ...rest, hits: [...hits, ...rest.hits], legs: [...legs, ...rest.legs] };
  };
  return from(ball, 0, MOST_BOUNCES);
}
