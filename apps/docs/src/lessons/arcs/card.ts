import type { Card } from '../../parts/card.ts';
import { BALL, DOME, sceneOf } from './scenes.ts';

export const CARD: Card = {
  scene: sceneOf(DOME, { x: -30, y: 4, width: 330, height: 165 }, BALL),
  show: { candidates: false, innerCircle: false, endCircles: false, target: false },
};
