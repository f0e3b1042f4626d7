import type { Card } from '../../parts/card.ts';
import { BALL, PEG, VIEW } from './scenes.ts';

export const CARD: Card = {
  scene: { version: 1, view: VIEW, balls: [BALL], obstacles: [PEG] },
  show: { construction: true, vc: false, normal: false },
};
