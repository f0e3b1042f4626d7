import type { Touch } from '../contacts/touch.ts';
import { SLOP } from '../scales.ts';
import type { Constraint, Island } from './island.ts';

/** In radii: a moving wall that has pressed a ball this much deeper is crushing it. */
const CRUSHED = 0.05;
/** From this depth on, it is worth asking whether a small island has any way out. */
const SQUEEZED = SLOP / 2;
const SMALL_ISLAND = 100;
/** A ball this much wider than the gap between two facing walls cannot be eased out of either. */
const TOO_WIDE = 8 * SLOP;

function sunk({ overlap, contact, radius }: Constraint): number {
  return (overlap - contact.leastOverlap) / radius;
}

function pins(a: Constraint, b: Constraint): boolean {
  const faces = a.contact.nx * b.contact.nx + a.contact.ny * b.contact.ny < -1 + 1e-6;
  return a.first === b.first && faces && a.overlap + b.overlap > TOO_WIDE * a.radius;
}

/** Does every direction lead into one of these walls? If any is free, one along some wall is. */
export function isCaged(touches: readonly Touch[]): boolean {
  const isFree = (x: number, y: number): boolean =>
    touches.every(({ nx, ny }) => nx * x + ny * y > -1e-6);
  return !touches.some(({ nx, ny }) => isFree(-ny, nx) || isFree(ny, -nx));
}

/** The slot of a ball that has no valid motion, or −1. `hasNoWayOut` is the exact, costly test. */
export function findCrushed(
  { members, constraints, isDriven }: Island,
  hasNoWayOut: (slot: number) => boolean,
): number {
  let deepest: Constraint | undefined;
  let lastWall: Constraint | undefined;
  for (const constraint of constraints) {
    if (isDriven && sunk(constraint) > (deepest ? sunk(deepest) : SQUEEZED)) deepest = constraint;
    if (constraint.second) continue;
    if (lastWall && pins(lastWall, constraint)) return constraint.first.slot;
    lastWall = constraint;
  }
  if (!deepest) return -1;
  const { slot } = deepest.first;
  return sunk(deepest) > CRUSHED || (members.length <= SMALL_ISLAND && hasNoWayOut(slot))
    ? slot
    : -1;
}
