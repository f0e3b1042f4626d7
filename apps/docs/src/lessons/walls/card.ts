import type { Card } from '../../parts/card.ts';
import { ON_THE_END } from './scenes.ts';

export const CARD: Card = { scene: ON_THE_END, view: { x: -20, y: 38, width: 280, height: 140 } };
