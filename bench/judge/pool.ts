import type { Vec } from '@carom/core';
import type { Box } from '../engines/types.ts';

interface Puck {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

/** A puck, and another or a cushion. The normal points to the first. */
interface Gap {
  readonly puck: Puck;
  readonly other?: Puck;
  readonly normal: Vec;
  readonly size: number;
}

const TOUCHING = 1e-13;

function gapsOf(pucks: Puck[], { width, height, radius }: Box): Gap[] {
  return pucks.flatMap((puck, index) => [
    { puck, normal: { x: 1, y: 0 }, size: puck.x - radius },
    { puck, normal: { x: 0, y: 1 }, size: puck.y - radius },
    { puck, normal: { x: -1, y: 0 }, size: width - puck.x - radius },
    { puck, normal: { x: 0, y: -1 }, size: height - puck.y - radius },
    ...pucks.slice(0, index).map((other) => {
      const [x, y] = [puck.x - other.x, puck.y - other.y];
      const apart = Math.hypot(x, y);
      return { puck, other, normal: { x: x / apart, y: y / apart }, size: apart - 2 * radius };
    }),
  ]);
}

const isMoving = (puck?: Puck): boolean => puck !== undefined && (puck.vx !== 0 || puck.vy !== 0);

const openingSpeed = ({ puck, other, normal }: Gap): number =>
  (puck.vx - (other?.vx ?? 0)) * normal.x + (puck.vy - (other?.vy ?? 0)) * normal.y;

/** A time in which the gap cannot close, since it stays above size + speed · t − cloth · t². */
function safeSeconds(gap: Gap, cloth: number): number {
  const [speed, size] = [openingSpeed(gap), Math.max(0, gap.size)];
  const root = Math.sqrt(speed ** 2 + 4 * cloth * size);
  return speed < 0 ? (2 * size) / (root - speed) : (root + speed) / (2 * cloth);
}

function bounce(gap: Gap, restitution: number): void {
  const { puck, other, normal } = gap;
  const change = (-(1 + restitution) * openingSpeed(gap)) / (other ? 2 : 1);
  puck.vx += change * normal.x;
  puck.vy += change * normal.y;
  if (!other) return;
  other.vx -= change * normal.x;
  other.vy -= change * normal.y;
}

/** Returns how long the puck was moving. */
function slide(puck: Puck, cloth: number, seconds: number): number {
  const stops = Math.hypot(puck.vx, puck.vy) / cloth;
  const moving = Math.min(seconds, stops);
  const kept = moving < stops ? 1 - moving / stops : 0;
  puck.x += (puck.vx * moving * (1 + kept)) / 2;
  puck.y += (puck.vy * moving * (1 + kept)) / 2;
  puck.vx *= kept;
  puck.vy *= kept;
  return moving;
}

/** Where and when pucks stop, by conservative advancement. It shares no code with the world. */
export function referenceBreak(box: Box): { centers: Vec[]; seconds: number } {
  const { cloth = NaN, restitution } = box;
  const pucks = box.balls.map(({ center, velocity }) => ({
    ...center,
    vx: velocity.x,
    vy: velocity.y,
  }));
  let seconds = 0;
  while (pucks.some(isMoving)) {
    const gaps = gapsOf(pucks, box).filter(({ puck, other }) => isMoving(puck) || isMoving(other));
    const closed = gaps.find((gap) => gap.size < TOUCHING && openingSpeed(gap) < 0);
    if (closed) {
      bounce(closed, restitution);
    } else {
      const step = Math.min(...gaps.map((gap) => safeSeconds(gap, cloth)));
      seconds += Math.max(...pucks.map((puck) => slide(puck, cloth, step)));
    }
  }
  return { centers: pucks.map(({ x, y }) => ({ x, y })), seconds };
}
