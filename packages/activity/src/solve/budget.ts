import { outlineGeometry, type Scene } from '@carom/core';
import { ACTIVITY_LIMITS } from '../format/limits.ts';
import { Spoilt } from './flaw.ts';

/** The work left to a question. It is counted in events, not seconds, so that every machine draws the same. */
export class Budget {
  left: number;

  constructor(events: number = ACTIVITY_LIMITS.events) {
    this.left = events;
  }

  get isSpent(): boolean {
    return this.left < 0;
  }

  spend(events: number): void {
    this.left -= events;
    if (this.isSpent) throw new Spoilt('too-long');
  }
}

const EVENTS_A_SCENE = 10;
const PIECES_AN_EVENT = 3;

/** About as many events as it takes to check a scene, or to make its world. */
export function costOf({ balls, obstacles, outlines = [] }: Scene): number {
  const pieces = outlines.reduce((sum, one) => sum + outlineGeometry(one).pieces.length, 0);
  const items = balls.length + obstacles.length + outlines.length;
  return EVENTS_A_SCENE + 2 * items + pieces / PIECES_AN_EVENT;
}
