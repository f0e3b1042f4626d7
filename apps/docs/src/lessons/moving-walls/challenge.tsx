import { running } from '../../parts/motion/players.ts';
import { run, velocityOf } from '../../parts/motion/run.ts';
import { pair } from '../../parts/graph-paper.ts';
import type { Puzzle } from '../../parts/page/toy.ts';
import { ballAt, nth, wallFrom } from '../../parts/scenes.ts';
import { WallArrow } from './BatMarks.tsx';

const SECONDS = 5;

/** The ball stops if it parts from the bat at just the bat's own speed. */
export const CHALLENGE: Puzzle = {
  scene: {
    version: 2,
    view: { x: 0, y: 0, width: 300, height: 80 },
    restitution: 0.5,
    balls: [ballAt(30, 40, 40, 0, 10)],
    obstacles: [
      {
        ...wallFrom({ x: 130, y: 10 }, { x: 130, y: 70 }),
        velocity: { x: 20, y: 0 },
        color: 'purple',
      },
    ],
  },
  free: ['balls.0.velocity'],
  track: [
    { x: 70, y: 40 },
    { x: 160, y: 40 },
  ],
  grid: 10,
  marks: (_, start) => <WallArrow of={start} />,
  play: running(SECONDS, 4),
  isMet: (scene) => Math.abs(velocityOf(run(scene, SECONDS), 0).x) < 1.5,
  answer: { 'balls.0.velocity': { x: 60, y: 0 } },
  setting: ({ balls }) => `𝒗 = ${pair(nth(balls, 0).velocity)} px/s`,
  reading: (scene) => `𝒗′ = ${pair(velocityOf(run(scene, SECONDS), 0), 1)} px/s`,
};
