import type { World } from '@carom/core';
import { disc, paintFlashes, type Pen } from '../shared/paint.ts';
import { RADIUS } from './court.ts';
import { perch, type BreakoutRules } from './rules.ts';

export function paintCourt(pen: Pen): void {
  const dusk = pen.createLinearGradient(0, 0, 0, 114);
  dusk.addColorStop(0, '#10132b');
  dusk.addColorStop(1, '#272560');
  pen.fillStyle = dusk;
  pen.fill(new Path2D('M0 116 V6 A6 6 0 0 1 6 0 H114 A6 6 0 0 1 120 6 V116'));
}

/** Fills in the bricks, the paddle and the balls, which `WorldMarks` has outlined. */
export function paintPlay(pen: Pen, rules: BreakoutRules, world: World): void {
  const { balls, outlines = [] } = world.snapshot();
  for (const box of outlines) {
    if (box.kind !== 'box' || !box.color) continue;
    const [width, height] = [box.width - 0.5, box.height - 0.5];
    const [x, y] = [box.center.x - width / 2, box.center.y - height / 2];
    pen.fillStyle = box.color;
    pen.fillRect(x, y, width, height);
    pen.fillStyle = '#0002';
    pen.fillRect(x, y + 0.6 * height, width, 0.4 * height);
    if (box.data === 'o') disc(pen, box.center, RADIUS, '#fff');
  }
  paintFlashes(pen, rules.flashes, world.time, 4.5);
  for (const { center } of balls) disc(pen, center, RADIUS, '#fff');
  if (rules.state.phase === 'ready') disc(pen, perch(world), RADIUS, '#fff');
}
