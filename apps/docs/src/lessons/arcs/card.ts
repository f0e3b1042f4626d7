import type { Card } from '../../parts/card.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { BALL, DOME } from './scenes.ts';

export const CARD: Card = {
  scene: sceneWith({ x: -30, y: 4, width: 330, height: 165 }, [BALL], DOME),
  show: { candidates: false, innerCircle: false, endCircles: false, target: false },
};
