import type { Card } from '../../parts/card.ts';
import { ballAt, sceneWith, wallFrom } from '../../parts/scenes.ts';

export const CARD: Card = {
  scene: sceneWith(
    { x: 0, y: 0, width: 240, height: 120 },
    [ballAt(186, 60, -64, 0, 38), ballAt(76, 60, -40, 0, 12)],
    wallFrom({ x: 20, y: 14 }, { x: 20, y: 106 }),
  ),
  show: { construction: false, end: false, band: false, contact: false, normal: false },
};
