import type { Card } from '../../parts/card.ts';
import { ballAt, sceneWith, wallFrom } from '../../parts/scenes.ts';

export const CARD: Card = {
  scene: sceneWith(
    { x: 0, y: 0, width: 240, height: 120 },
    [ballAt(100, 18, 70, 150, 10)],
    wallFrom({ x: 30, y: 80 }, { x: 170, y: 104 }),
  ),
  show: { construction: false, bounce: true },
};
