import type { Card } from '../../parts/card.ts';
import { ballAt, sceneWith, wallFrom } from '../../parts/scenes.ts';

export const CARD: Card = {
  scene: sceneWith(
    { x: 0, y: 0, width: 240, height: 120 },
    [ballAt(50, 32, 144, 42, 18)],
    wallFrom({ x: 14, y: 41 }, { x: 230, y: 104 }),
  ),
  show: { construction: false },
};
