import { MOVE, type Solutions } from '../solutions.ts';

export const solutions: Solutions = {
  figures: [
    [/𝒄 \+ \(−[\d.]+, −[\d.]+\)/, ['angle', [0.5, 0.9], [0.33, 0.22]]],
    [/does not meet the ring/, [MOVE, [0.77, 0.76], [0.2, 0.2]]],
    [/The test is wrong/, ['obstacles.0.endDeg', [0.36, 0.22], [0.68, 0.75]]],
    [/= 0: 𝒒 is on the chord’s line/, ['contact', [0.5, 0.87], [0.72, 0.532]]],
  ],
  exercises: {
    span: {
      right: '105',
      wrong: [
        ['-255', /never negative/],
        ['255', /the gap/],
        ['345', /added/],
        ['90', /^Count/],
      ],
    },
    side: {
      right: '-31',
      wrong: [
        ['31', /on the right/],
        ['-3720', /length 1/],
        ['93', /along the chord/],
        ['-56', /𝒒 itself/],
        ['7', /^Find 𝑩/],
      ],
    },
    shield: {
      right: 210,
      wrong: [
        [243, /catches an end/],
        [90, /passes the shield/],
      ],
    },
  },
};
