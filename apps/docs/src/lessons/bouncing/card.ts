import type { Card } from '../../parts/card.ts';
import { WALL_SCENE } from './scenes.ts';

export const CARD: Card = { scene: WALL_SCENE, show: { construction: false, bounce: true } };
