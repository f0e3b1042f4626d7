import type { SceneBall } from '../../scene/types.ts';

// What listeners are to hear, with balls and walls given by their slots. Saves store these fields.

/** An impact. */
export interface Blow {
  readonly ball: number;
  readonly other: number;
  readonly isWall: boolean;
  readonly nx: number;
  readonly ny: number;
  readonly px: number;
  readonly py: number;
  readonly impulse: number;
}

/** A ball has entered or left a sensor. */
export interface Passage {
  readonly phase: 'enter' | 'leave';
  readonly ball: number;
  readonly wall: number;
}

/** A passage into a pocket, with the ball as it was, and the index that it had. */
export interface Absorption extends Passage {
  readonly absorbed: SceneBall;
  readonly index: number;
}

export type Report = Blow | Passage | Absorption | 'rest';
