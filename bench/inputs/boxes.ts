import type { Scene, SceneBall, Vec } from '@carom/core';
import { seeded } from '../../packages/core/test/support/random.ts';
import { box as wallsOf } from '../../packages/core/test/support/shapes.ts';
import { FRAME_SECONDS, type Box } from '../engines/types.ts';
import { Neighbours } from '../judge/neighbours.ts';
import { galtonBoard, hourglass } from './flows.ts';
import { poolBreak } from './pool.ts';
import { RADIUS } from './radius.ts';

const GAS_FILL = 0.2;
const GAS_SPEED = (2 * RADIUS) / 4 / FRAME_SECONDS;
const PILE_FILL = 0.35;

/** At random rather than on a lattice, so that impacts come at their steady rate from the start. */
function scatter(count: number, width: number, height: number, speed: number): SceneBall[] {
  const random = seeded(count);
  const margin = 1.05 * RADIUS;
  const placed = new Neighbours(2 * margin);
  const balls: SceneBall[] = [];
  while (balls.length < count) {
    const center: Vec = { x: random(margin, width - margin), y: random(margin, height - margin) };
    if (placed.nearest(center) < 2 * margin) continue;
    placed.add(center);
    const angle = random(0, 2 * Math.PI);
    const velocity = { x: speed * Math.cos(angle), y: speed * Math.sin(angle) };
    balls.push({ center, radius: RADIUS, velocity });
  }
  return balls;
}

function square(count: number, fill: number, speed: number): Omit<Box, 'gravity' | 'restitution'> {
  const side = RADIUS * Math.sqrt((count * Math.PI) / fill);
  return { width: side, height: side, radius: RADIUS, balls: scatter(count, side, side, speed) };
}

const gas = (count: number): Box => ({
  ...square(count, GAS_FILL, GAS_SPEED),
  gravity: 0,
  restitution: 1,
});

const pile = (count: number): Box => ({
  ...square(count, PILE_FILL, 1),
  gravity: 10,
  restitution: 0.5,
});

export const BOXES = {
  gas,
  pile,
  'pile with friction': (count: number): Box => ({ ...pile(count), friction: 0.4 }),
  'Galton board': galtonBoard,
  hourglass,
  'pool break': poolBreak,
} as const;

export function sceneOf(box: Box): Scene {
  const { balls, restitution, friction, cloth, pegs = [], dividers = [] } = box;
  return {
    version: friction || cloth ? 2 : 1,
    balls: friction ? balls.map((ball) => ({ ...ball, inertia: 0.5 })) : balls,
    obstacles: [...wallsOf(box.width, box.height), ...pegs, ...dividers],
    gravity: { x: 0, y: box.gravity },
    restitution,
    ...(friction !== undefined && { friction }),
    ...(cloth !== undefined && { table: { sliding: cloth } }),
  };
}
