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
    [/inside, and about to sink in/, ['point', [0.266, 0.36], [0.624, 0.36]]],
    [/both ends/, [BALL, [0.1, 0.57], [0.1, 0.505]]],
    [
      /outside of the arc/,
      [MOVE, [0.2, 0.63], [0.5, 0.15]],
      [BALL, [0.5, 0.05]],
      [MOVE, [0.47, 0.6]],
    ],
  ],
  exercises: {
    insideTime: {
      right: '0.6',
      wrong: [
        ['-0.2', /stepped back/],
        ['0.83', /for the outside/],
        ['0.72', /centre would reach/],
        ['60', /distance/],
        ['0.1', /^Use the triangle/],
      ],
    },
    largest: {
      right: 19,
      wrong: [
        [18, /so would a larger/],
        [20, /clips 𝑩/],
        [30, /wider than the gap/],
      ],
    },
    winner: {
      right: 'start',
      wrong: [
        ['outer', /fails the chord test/],
        ['inner', /never gets there/],
      ],
    },
  },
};
