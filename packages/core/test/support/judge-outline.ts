import { outlineShapes, overlap, sweep, vec, type Ball, type Outline, type Vec } from '@carom/core';
import { randomOutline } from './curves.ts';
import { clearance } from './distance.ts';
import { faultInSweep } from './judge-sweep.ts';
import { pick, type Random } from './random.ts';
import { at, ball } from './shapes.ts';

export interface OutlineSweep {
  ball: Ball;
  motion: Vec;
  outline: Outline;
}

/** A coarse fit keeps the judge quick. Some moves keep to the lattice, and so run into corners. */
export function outlineSweep(random: Random): OutlineSweep {
  const grid = pick(random, [15, 1e-9]);
  const one = (size: number) => grid * Math.round(random(-size, size) / grid);
  return {
    ball: ball(one(80), one(80), pick(random, [15, random(0.5, 25)])),
    motion: at(one(150), one(150)),
    outline: { ...randomOutline(random).outline, tolerance: 10 ** random(-2, 0) },
  };
}

const NOISE = 1e-6;
const SAMPLES = 40;

/** What is wrong with a sweep or an overlap, by an independent distance to the pieces. Null if nothing. */
export function faultInOutlineSweep({ ball: start, motion, outline }: OutlineSweep): string | null {
  const obstacles = outlineShapes(outline);
  const hit = sweep(start, motion, outline);
  const depthAt = (t: number) =>
    Math.max(0, start.radius - clearance(obstacles, vec.addScaled(start.center, motion, t)));
  const deepest = Math.max(0, ...overlap(start, outline).map(({ depth }) => depth));
  if (Math.abs(deepest - depthAt(0)) > NOISE) return 'the overlap is wrong';
  if (deepest === 0) {
    const contacts = hit?.contacts.map((contact) => ({ ...contact, index: contact.part }));
    const onPieces = hit && ({ ...hit, contacts } as typeof hit);
    return faultInSweep({ ball: start, motion, obstacles }, onPieces, NOISE);
  }
  // A ball that starts overlapped may pass over joints, but must get no deeper in the whole.
  const depths = Array.from({ length: SAMPLES + 1 }, (_, i) =>
    depthAt((i / SAMPLES) * (hit?.t ?? 1)),
  );
  return depths.some((depth, i) => depth > (depths[i - 1] ?? depth) + NOISE)
    ? 'the ball sinks before t'
    : null;
}
