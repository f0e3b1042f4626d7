import { BALL, MOVE, placesIn, type Solutions } from '../solutions.ts';

const at = placesIn({ x: 92, y: 40, width: 192, height: 112 });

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
      [MOVE, at(122, 108), at(176, 56)],
      [BALL, at(176, 45.4)],
      [MOVE, at(170.6, 105)],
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
