import type { Neighbourhood } from '../grid/neighbourhood.ts';
import { creepingOf, strikes } from '../islands/approach.ts';
import { TOUCHING } from '../scales.ts';
import { ROW } from '../state/balls.ts';
import type { Mover } from '../state/leg.ts';
import { IN_ISLAND } from '../state/modes.ts';
import type { WorldState } from '../state/state.ts';

/**
 * Sifts the neighbours of a ball in an island. Those that are in islands too are dropped, unless it
 * strikes them before the next tick. Returns the one that it strikes hardest right now, or −1.
 */
export function siftJoined(
  { balls, ticker, now }: WorldState,
  slot: number,
  ball: Mover,
  near: Neighbourhood,
): number {
  const { paths, modes } = balls;
  const { x, y, vx, vy, radius } = ball;
  const { step } = ticker;
  const left = (ticker.next - now) / step;
  const creeping = creepingOf(ticker) / step;
  let kept = 0;
  let hardest = -1;
  let quickest = 0;
  for (let i = 0; i < near.count; i++) {
    const other = near.balls[i] as number;
    if ((modes[other] as number) < IN_ISLAND) {
      near.balls[kept++] = other;
      continue;
    }
    const row = other * ROW;
    const seconds = now - (paths[row + 6] as number);
    const ux = paths[row + 2] as number;
    const uy = paths[row + 3] as number;
    const size = paths[row + 7] as number;
    const dx = (paths[row] as number) + ux * seconds - x;
    const dy = (paths[row + 1] as number) + uy * seconds - y;
    const apart = Math.sqrt(dx * dx + dy * dy);
    const smaller = radius < size ? radius : size;
    const closing = (dx * (vx - ux) + dy * (vy - uy)) / (apart * smaller);
    const gap = (apart - radius - size) / smaller;
    if ((+(closing > creeping) & +(closing * step * left > gap)) === 0) continue;

    const restitution = Math.min(
      balls.body(slot).material.restitution,
      balls.body(other).material.restitution,
    );
    if (!strikes(gap, closing * step, left, restitution) || balls.passThrough(slot, other))
      continue;
    if (gap > (restitution < 1 ? TOUCHING : 0)) {
      near.balls[kept++] = other;
    } else if (closing > quickest) {
      quickest = closing;
      hardest = other;
    }
  }
  near.count = kept;
  return hardest;
}
