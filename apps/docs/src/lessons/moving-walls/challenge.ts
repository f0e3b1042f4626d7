import { alongSegment } from '@carom/react';
import { running } from '../../parts/motion/players.ts';
import { run, velocityOf } from '../../parts/motion/run.ts';
import { pair } from '../../parts/graph-paper.ts';
import type { Puzzle } from '../../parts/page/toy.ts';
import { ballAt, wallFrom } from '../../parts/scenes.ts';

const SECONDS = 5;

/** The ball stops if it parts from the bat at just the bat's own speed. */
export const CHALLENGE: Puzzle = {
  scene: {
    version: 2,
    view: { x: 0, y: 0, width: 300, height: 80 },
    restitution: 0.5,
    balls: [ballAt(30, 40, 40, 0, 10)],
    obstacles: [{ ...wallFrom({ x: 130, y: 10 }, { x: 130, y: 70 }), velocity: { x: 20, y: 0 } }],
  },
  free: ['balls.0.velocity'],
  constrain: alongSegment({ x: 70, y: 40 }, { x: 160, y: 40 }),
  grid: 10,
  play: running(SECONDS, 4),
  isMet: (scene) => Math.abs(velocityOf(run(scene, SECONDS), 0).x) < 1.5,
  answer: { 'balls.0.velocity': { x: 60, y: 0 } },
  reading: (scene) => `𝒗′ = ${pair(velocityOf(run(scene, SECONDS), 0), 1)} px/s`,
};
