import { sweep, vec } from '@carom/core';
import { Vector } from '@carom/react';
import { bouncing } from '../../parts/motion/players.ts';
import { TOY_VIEW } from '../../parts/page/room.ts';
import type { Puzzle } from '../../parts/page/toy.ts';
import { ballAt, sceneWith } from '../../parts/scenes.ts';
import { Gap } from './Gap.tsx';

/** The arc must run the long way round, through 0°. */
export const CHALLENGE: Puzzle = {
  scene: sceneWith(
    TOY_VIEW,
    [28, 72, 116].map((y) => ballAt(40, y, 140, 0, 8)),
    { kind: 'arc', center: { x: 180, y: 72 }, radius: 56, startDeg: 300, endDeg: 420 },
  ),
  free: ['obstacles.0.startDeg', 'obstacles.0.endDeg'],
  play: bouncing,
  marks: ({ obstacles: [arc] }, { balls }) => (
    <>
      {arc?.kind === 'arc' && <Gap arc={arc} />}
      {balls.map(({ center, velocity }) => (
        <Vector
          key={center.y}
          from={center}
          to={vec.add(center, velocity)}
          color="muted"
          strokeWidth={1}
        />
      ))}
    </>
  ),
  isMet: ({ balls, obstacles }) =>
    balls
      .map((ball) => sweep(ball, ball.velocity, obstacles)?.contacts[0].feature ?? 'in')
      .join() === 'outer,in,outer',
  answer: { 'obstacles.0.startDeg': 200, 'obstacles.0.endDeg': 520 },
};
