import { type Ball, type Hit, overlap, type Rect, type Shape, sweep, type Vec } from '@carom/core';

/** The arguments of one call to the reader's function. */
export interface Question {
  readonly ball: Ball;
  readonly v: Vec;
  readonly shape: Shape;
}

/** A question, and what the solver says of it. */
export interface Case extends Question {
  readonly hit: Hit | null;
  readonly startsSunk: boolean;
}

/** Every case ends inside this. */
export const FIELD: Rect = { x: 0, y: 0, width: 360, height: 200 };

export function solve(question: Question): Case {
  const { ball, v, shape } = question;
  return {
    ball,
    v,
    shape,
    hit: sweep(ball, v, shape),
    startsSunk: overlap(ball, shape).length > 0,
  };
}
