import type { Card } from '../../parts/card.ts';
import { ballAt, sceneWith, wallFrom } from '../../parts/scenes.ts';

export const CARD: Card = {
  scene: sceneWith(
    { x: 0, y: 0, width: 240, height: 120 },
    [ballAt(196, 60, -76, 0, 34), ballAt(72, 60, 0, 0, 14)],
    wallFrom({ x: 20, y: 14 }, { x: 20, y: 106 }),
  ),
  show: { construction: false },
};
