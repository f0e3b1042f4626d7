import type { Vec } from '@carom/core';
import type { Box } from '../engines/types.ts';
import { fixed, length, over, rounded, times } from './fixed.ts';

interface Puck {
  x: bigint;
  y: bigint;
  vx: bigint;
  vy: bigint;
}

/** A puck, and another or a cushion. The unit normal points to the first. */
interface Gap {
  readonly puck: Puck;
  readonly other?: Puck;
  readonly nx: bigint;
  readonly ny: bigint;
  readonly size: bigint;
}

const TOUCHING = fixed(1e-40);
const ONE = fixed(1);
/** A step is worked out in doubles, so it stops this share short. */
const CAUTION = 1e-14;

const isMoving = ({ vx, vy }: Puck): boolean => vx !== 0n || vy !== 0n;

function gapsOf(pucks: Puck[], box: Box): Gap[] {
  const radius = fixed(box.radius);
  const cushions = pucks.filter(isMoving).flatMap((puck) => [
    { puck, nx: ONE, ny: 0n, size: puck.x - radius },
    { puck, nx: 0n, ny: ONE, size: puck.y - radius },
    { puck, nx: -ONE, ny: 0n, size: fixed(box.width) - puck.x - radius },
    { puck, nx: 0n, ny: -ONE, size: fixed(box.height) - puck.y - radius },
  ]);
  const pairs = pucks.flatMap((puck, index) =>
    pucks
      .slice(0, index)
      .filter((other) => isMoving(puck) || isMoving(other))
      .map((other) => {
        const [x, y] = [puck.x - other.x, puck.y - other.y];
        const apart = length(x, y);
        return { puck, other, nx: over(x, apart), ny: over(y, apart), size: apart - 2n * radius };
      }),
  );
  return [...cushions, ...pairs];
}

const openingSpeed = ({ puck, other, nx, ny }: Gap): bigint =>
  times(puck.vx - (other?.vx ?? 0n), nx) + times(puck.vy - (other?.vy ?? 0n), ny);

/** A time in which the gap cannot close, since it stays above size + speed · t − cloth · t². */
function safeSeconds(gap: Gap, cloth: number): number {
  const [speed, size] = [rounded(openingSpeed(gap)), Math.max(0, rounded(gap.size))];
  const root = Math.sqrt(speed ** 2 + 4 * cloth * size);
  return (1 - CAUTION) * (speed < 0 ? (2 * size) / (root - speed) : (root + speed) / (2 * cloth));
}

function bounce(gap: Gap, restitution: number): void {
  const { puck, other, nx, ny } = gap;
  const change = -times(ONE + fixed(restitution), openingSpeed(gap)) / (other ? 2n : 1n);
  puck.vx += times(change, nx);
  puck.vy += times(change, ny);
  if (!other) return;
  other.vx -= times(change, nx);
  other.vy -= times(change, ny);
}

/** Returns how long the puck was moving. */
function slide(puck: Puck, cloth: number, seconds: bigint): number {
  const stops = over(length(puck.vx, puck.vy), fixed(cloth));
  const moving = seconds < stops ? seconds : stops;
  const kept = moving < stops ? ONE - over(moving, stops) : 0n;
  const reach = times(moving, ONE + kept) / 2n;
  puck.x += times(puck.vx, reach);
  puck.y += times(puck.vy, reach);
  puck.vx = times(puck.vx, kept);
  puck.vy = times(puck.vy, kept);
  return rounded(moving);
}

/**
 * Where pucks are when they stop, or at an earlier time, by conservative advancement. It shares no
 * code with the world, and keeps 40 digits because a break is chaotic.
 */
export function referenceBreak(box: Box, until = Infinity): { centers: Vec[]; seconds: number } {
  const { cloth = NaN, restitution } = box;
  const pucks = box.balls.map(({ center, velocity }) => ({
    x: fixed(center.x),
    y: fixed(center.y),
    vx: fixed(velocity.x),
    vy: fixed(velocity.y),
  }));
  let seconds = 0;
  let left = fixed(Math.min(until, 1e9));
  while (left > 0n && pucks.some(isMoving)) {
    const gaps = gapsOf(pucks, box);
    const closed = gaps.find((gap) => gap.size < TOUCHING && openingSpeed(gap) < 0n);
    if (closed) {
      bounce(closed, restitution);
    } else {
      const safe = fixed(Math.min(...gaps.map((gap) => safeSeconds(gap, cloth))));
      const step = safe < left ? safe : left;
      seconds += Math.max(...pucks.map((puck) => slide(puck, cloth, step)));
      left -= step;
    }
  }
  return { centers: pucks.map(({ x, y }) => ({ x: rounded(x), y: rounded(y) })), seconds };
}
