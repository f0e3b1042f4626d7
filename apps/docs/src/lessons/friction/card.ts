import { vec } from '@carom/core';
import type { Card } from '../../parts/card.ts';
import { ballAt, sceneWith, wallFrom } from '../../parts/scenes.ts';

const RADIUS = 16;
const SLOPE_DEG = 16;
const TOP = { x: 14, y: 44 };

// The ball at equal times. It has turned by as much as it has rolled.
const STROBE = [22, 66, 126, 200].map((way) => {
  const foot = vec.add(TOP, vec.fromDeg(SLOPE_DEG, way));
  const center = vec.add(foot, vec.fromDeg(SLOPE_DEG - 90, RADIUS + 1));
  const rim = vec.add(center, vec.fromDeg((way / RADIUS) * (180 / Math.PI), RADIUS));
  return { ball: ballAt(center.x, center.y, 0, 0, RADIUS), spoke: wallFrom(center, rim) };
});

export const CARD: Card = {
  scene: {
    ...sceneWith(
      { x: 0, y: 0, width: 240, height: 120 },
      STROBE.map(({ ball }) => ball),
    ),
    version: 2,
    obstacles: [
      wallFrom(TOP, vec.add(TOP, vec.fromDeg(SLOPE_DEG, 222))),
      ...STROBE.map(({ spoke }) => ({ ...spoke, color: 'gray' })),
    ],
  },
  show: { construction: false, end: false, band: false, contact: false },
};
