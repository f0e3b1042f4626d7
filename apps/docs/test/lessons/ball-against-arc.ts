import { BALL, MOVE, type Solutions } from '../solutions.ts';

export const solutions: Solutions = {
  figures: [
    [
      /start of the arc/,
      [
        BALL,
        [0.36, 0.6],
        [0.2, 0.1],
        [0.348, 0.08],
        [0.348, 0.25],
        [0.5, 0.1],
        [0.52, 0.8],
        [0.55, 0.1],
        [0.686, 0.08],
        [0.686, 0.24],
      ],
    ],
    [/does not fit/, ['balls.0.radius', [0.4, 0.97]]],
    [/= 0: q is on the chord’s line/, ['contact', [0.5, 0.87], [0.72, 0.532]]],
    [/both ends/, [BALL, [0.1, 0.57], [0.1, 0.505]]],
    [
      /outside of the arc/,
      [MOVE, [0.2, 0.63], [0.5, 0.15]],
      [BALL, [0.5, 0.05]],
      [MOVE, [0.47, 0.6]],
    ],
  ],
  exercises: {},
};
