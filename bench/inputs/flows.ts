import type { CircleShape, SceneBall, SegmentShape } from '@carom/core';
import { seeded } from '../../packages/core/test/support/random.ts';
import type { Box } from '../engines/types.ts';
import { RADIUS } from './radius.ts';

// The pace of a ball of 10 pixels under 1,000 pixels a second squared.
const MATERIAL = { radius: RADIUS, gravity: 100 * RADIUS, restitution: 0.3, friction: 0.1 };
const BALL_PITCH = 2.2 * RADIUS;
// Wide enough that no arch of balls holds.
const NECK = 12 * RADIUS;
const PEG_PITCH = 7 * RADIUS;
const PEG_ROWS = 10;

const divider = (x0: number, y0: number, x1: number, y1: number): SegmentShape => ({
  kind: 'segment',
  start: { x: x0, y: y0 },
  end: { x: x1, y: y1 },
});

interface Hopper {
  readonly balls: SceneBall[];
  readonly funnel: SegmentShape[];
  readonly neckY: number;
}

/** Still balls on a jittered lattice, over a funnel of 45°. */
function hopper(count: number, width: number): Hopper {
  const random = seeded(count);
  const across = Math.floor(width / BALL_PITCH);
  const place = (cell: number): number => (cell + 0.5) * BALL_PITCH + RADIUS * random(-0.09, 0.09);
  const balls = Array.from({ length: count }, (_, index) => ({
    center: { x: place(index % across), y: place(Math.floor(index / across)) },
    radius: RADIUS,
    velocity: { x: 0, y: 0 },
  }));
  const [rimY, side] = [Math.ceil(count / across) * BALL_PITCH, (width - NECK) / 2];
  const neckY = rimY + side;
  const funnel = [divider(0, rimY, side, neckY), divider(width, rimY, width - side, neckY)];
  return { balls, funnel, neckY };
}

export function hourglass(count: number): Box {
  const width = 2 * NECK + BALL_PITCH * Math.ceil(Math.sqrt(count) / 2);
  const { balls, funnel, neckY } = hopper(count, width);
  return { ...MATERIAL, width, height: 2 * neckY, balls, dividers: funnel, finish: neckY };
}

export function galtonBoard(count: number): Box {
  const bins = 13;
  const width = bins * PEG_PITCH;
  const { balls, funnel, neckY } = hopper(count, width);
  const rowY = (row: number): number => neckY + 0.8 * PEG_PITCH * (row + 1);
  const pegs = Array.from({ length: PEG_ROWS }, (_, row) =>
    Array.from({ length: bins - (row % 2 ? 0 : 1) }, (_peg, column): CircleShape => {
      const x = PEG_PITCH * (column + (row % 2 ? 0.5 : 1));
      return { kind: 'circle', center: { x, y: rowY(row) }, radius: RADIUS / 2 };
    }),
  ).flat();
  // Deep enough for the middle bin to take a fifth of the balls.
  const finish = rowY(PEG_ROWS);
  const height = finish + ((count / 5) * BALL_PITCH ** 2) / PEG_PITCH;
  const walls = Array.from({ length: bins - 1 }, (_, index) => {
    const x = PEG_PITCH * (index + 1);
    return divider(x, finish, x, height);
  });
  return { ...MATERIAL, width, height, balls, pegs, dividers: [...funnel, ...walls], finish };
}
