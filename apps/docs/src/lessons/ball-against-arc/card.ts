import type { Card } from '../../parts/card.ts';
import { INTO_THE_CUP } from './scenes.ts';

export const CARD: Card = { scene: INTO_THE_CUP, show: { target: false, chord: false } };
