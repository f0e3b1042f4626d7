import type { Stage } from '../state/stage.ts';
import type { Touch } from '../touch.ts';
import { ballsTouching, isSame, wallsTouching } from './contacts.ts';

/** Contacts that share balls, and so have to be resolved together. */
export interface Cluster {
  readonly balls: number[];
  readonly touches: Touch[];
}

/** Which of the contacts that a ball has take part. */
export type Selection = 'closing' | 'all';

function isDue(touch: Touch, isResting: boolean): boolean {
  if (touch.closing <= 0) return false;
  return touch.gap <= touch.closed - touch.skin || (touch.isFast && !(isResting && touch.isWall));
}

/**
 * Grows a cluster from each seed along its contacts. Those in `known`, by ball, take part whatever
 * rounding makes of them now: their forecasts would otherwise come due for ever.
 */
export function gatherClusters(
  stage: Stage,
  seeds: readonly number[],
  known: ReadonlyMap<number, readonly Touch[]>,
  selection: Selection,
): Cluster[] {
  const clusters: Cluster[] = [];
  const joined = new Set<number>();
  const finished = new Set<number>();
  for (const seed of seeds) {
    if (joined.has(seed)) continue;
    const cluster: Cluster = { balls: [seed], touches: [] };
    joined.add(seed);
    for (const index of cluster.balls) {
      const body = stage.balls.body(index);
      const own = [...(known.get(index) ?? [])];
      for (const touch of [...wallsTouching(stage, index), ...ballsTouching(stage, index)]) {
        const takesPart = selection === 'all' || isDue(touch, body.isResting);
        if (takesPart && !own.some((one) => isSame(one, touch))) own.push(touch);
      }
      for (const touch of own) {
        const partner = touch.isWall ? index : touch.ball + touch.other - index;
        if (finished.has(partner)) continue;
        cluster.touches.push(touch);
        if (!joined.has(partner)) cluster.balls.push(partner);
        joined.add(partner);
      }
      finished.add(index);
    }
    if (cluster.touches.length > 0) clusters.push(cluster);
  }
  return clusters;
}

/** Lists each contact once under each of its balls. */
export function byBall(touches: readonly Touch[]): Map<number, Touch[]> {
  const lists = new Map<number, Touch[]>();
  for (const touch of touches) {
    for (const index of touch.isWall ? [touch.ball] : [touch.ball, touch.other]) {
      const list = lists.get(index) ?? [];
      if (!list.some((one) => isSame(one, touch))) lists.set(index, [...list, touch]);
    }
  }
  return lists;
}
