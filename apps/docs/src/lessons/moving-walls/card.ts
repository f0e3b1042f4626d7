import { vec } from '@carom/core';
import type { Card } from '../../parts/card.ts';
import { ballAt, pegAt, sceneWith, wallFrom } from '../../parts/scenes.ts';

const HUB = pegAt(30, 84, 4);

/** A flipper at four moments of its swing, and the ball that it sends off. */
export const CARD: Card = {
  scene: {
    ...sceneWith({ x: 0, y: 0, width: 240, height: 120 }, [ballAt(146, 62, 62, -40, 10)]),
    version: 2,
    obstacles: [
      ...[13, 7, 1, -5].map((deg, index) => ({
        ...wallFrom(HUB.center, vec.add(HUB.center, vec.fromDeg(deg, 112))),
        color: index === 3 ? 'purple' : `rgb(190 90 160 / ${20 + 15 * index}%)`,
      })),
      { ...HUB, color: 'purple' },
    ],
  },
  show: { construction: false },
};
