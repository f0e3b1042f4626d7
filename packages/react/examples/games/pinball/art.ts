import type { Vec, World } from '@carom/core';
import { disc, paintFlashes, shine, write, type Pen } from '../shared/paint.ts';
import { COLORS } from './parts.ts';
import type { PinballRules } from './rules.ts';
import { BUMPERS, FLIPPERS, LANES, RADIUS, TARGETS } from './table.ts';

/** What lies under the walls: the board and its multiplier. */
export function paintBoard(pen: Pen, { state }: PinballRules): void {
  const glow = pen.createRadialGradient(23, 30, 0, 23, 30, 70);
  glow.addColorStop(0, '#2c2a6b');
  glow.addColorStop(1, '#10132b');
  pen.fillStyle = glow;
  pen.fill(new Path2D('M0 98 V25 A25 25 0 0 1 50 25 V98'));
  disc(pen, { x: 23, y: 64 }, 5.5, '#ffffff0d');
  write(
    pen,
    `×${state.multiplier}`,
    { x: 23, y: 64 },
    5,
    state.multiplier > 1 ? COLORS.lane : '#fff5',
  );
}

function lamp(pen: Pen, at: Vec, color: string, unlit: string | null): void {
  if (!unlit) disc(pen, at, 2.3, `${color}44`);
  disc(pen, at, 1.25, unlit ?? color);
}

/** What lies over them. */
export function paintPlay(pen: Pen, rules: PinballRules, world: World): void {
  const { lanes, targets } = rules.state;
  LANES.forEach((at, n) => lamp(pen, at, COLORS.lane, lanes[n] ? null : '#2f5670'));
  TARGETS.forEach((at, n) => lamp(pen, at, COLORS.target, targets[n] ? null : '#5a4f36'));
  for (const id of FLIPPERS) {
    const flipper = world.outline(id);
    if (flipper.kind !== 'path' || !flipper.pivot) continue;
    pen.fillStyle = COLORS.flipper;
    pen.fill(new Path2D(flipper.d));
    disc(pen, flipper.pivot, 1.3, COLORS.flipper);
    disc(pen, flipper.pivot, 0.4, '#10132b');
  }
  for (const at of BUMPERS) {
    disc(pen, at, 1.9, COLORS.bumper);
    shine(pen, at, 1.9);
  }
  paintFlashes(pen, rules.flashes, world.time, 2.6);
  for (let index = 0; index < world.ballCount; index++) {
    const { center } = world.ball(index);
    disc(pen, center, RADIUS, '#dfe6f0');
    shine(pen, center, RADIUS);
  }
}
