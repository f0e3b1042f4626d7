import { BALL, type Solutions } from '../solutions.ts';

export const solutions: Solutions = {
  figures: [
    [
      /Push 120 px\/s\. Speed 100 px\/s before, 100 px\/s after/,
      ['push', [0.689, 0.527]],
      ['push', [0.633, 0.188]],
    ],
    [
      /up at 100 px\/s, and climbs to 25/,
      ['restitution', [0.688, 0.92]],
      ['restitution', [0.5, 0.92]],
    ],
    [
      /−4 px\/s and B at 8 px\/s, so they part at 12/,
      ['mass', [0.02, 0.92]],
      ['mass', [0.5, 0.92]],
      ['mass', [0.66, 0.92]],
    ],
    [
      /straight back\. B leaves at 83 px\/s, and C at 83/,
      [BALL, [0.133, 0.58]],
      [BALL, [0.133, 0.5]],
    ],
  ],
  exercises: {
    ramp: {
      right: '2',
      wrong: [
        ['-14', /perfect bounce/],
        ['18', /only stops/],
        ['34', /first cancel/],
        ['-7', /not slowed/],
        ['98', /into the wall/],
        ['-25', /upright/],
        ['5', /Find closing/],
      ],
    },
    heavy: {
      right: '2',
      wrong: [
        ['1', /together/],
        ['1000', /momentum/],
      ],
    },
    pot: {
      right: { x: 139, y: 91 },
      wrong: [
        [{ x: 160, y: 80 }, /below/],
        [{ x: 148, y: 99 }, /above/],
        [{ x: 150, y: 10 }, /misses/],
        [{ x: 36, y: 56 }, /misses/],
      ],
    },
  },
};
