import { BALL, MOVE, type Solutions } from '../solutions.ts';

export const solutions: Solutions = {
  figures: [
    [
      /the end 𝑨/,
      [
        BALL,
        [0.5, 0.45],
        [0.6, 0.1],
        [0.9, 0.2],
        [0.9, 0.38],
        [0.74, 0.41],
        [0.9, 0.8],
        [0.5, 0.9],
        [0.5, 0.58],
        [0.4, 0.92],
        [0.1, 0.9],
        [0.1, 0.66],
        [0.26, 0.62],
      ],
    ],
    [/𝒏 = −\d/, [BALL, [0.485, 0.498], [0.6, 0.85]]],
    [/parallel to the wall/, [MOVE, [0.471, 0.829], [0.487, 0.146]]],
    [/s = 1\.\d+: .* does not reach/, [MOVE, [0.12, 0.92], [0.93, 0.56]]],
    [/start of the wall/, [BALL, [0.1, 0.42], [0.1, 0.5]]],
    [/end of the wall/, [MOVE, [0.586, 0.75]], [BALL, [0.862, 0.125]], [MOVE, [0.655, 0.625]]],
  ],
  exercises: {
    time: {
      right: '60/80',
      wrong: [
        ['0.875', /centre would reach/],
        ['1', /added the radius/],
        ['0.353', /whole length/],
        ['0.4', /sideways/],
        ['60', /Take r/],
      ],
    },
    pastTheEnd: {
      right: 'end',
      wrong: [
        ['side', /no wall/],
        ['nothing', /wider than its centre/],
      ],
    },
    doorway: {
      right: { x: 170, y: -62 },
      wrong: [
        [{ x: 200, y: 0 }, /side of a wall/],
        [{ x: 200, y: -92 }, /upper end/],
        [{ x: 200, y: -56 }, /lower end/],
        [{ x: 130, y: -48 }, /not through yet/],
      ],
    },
  },
};
