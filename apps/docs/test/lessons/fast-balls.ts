import { BALL, MOVE, PEG, type Solutions } from '../solutions.ts';

export const solutions: Solutions = {
  figures: [
    [/^Touching.* 56 px apart/, [BALL, [0.48, 0.35], [0.6, 0.35], [0.6, 0.65], [0.46, 0.65]]],
    [/gap is 36 px, the shortest/, ['point', [0.64, 0.37]]],
    [/36 px = 36 px = R \+ r/, [PEG, [0.5, 0.6], [0.5, 0.71]]],
    [/48 px back from 𝒑₂/, ['point', [0.296, 0.433]]],
    [/behind the ball/, [PEG, [0.9, 0.5], [0.15, 0.5]]],
    [/^Miss/, [MOVE, [0.19, 0.72], [0.44, 0.15], [0.2, 0.25]]],
  ],
  exercises: {
    gap: {
      right: 'misses',
      wrong: [
        ['hits', /Compare the gap/],
        ['grazes', /exactly equal/],
      ],
    },
    time: {
      right: '0.44',
      wrong: [
        ['0.6', /closest/],
        ['0.76', /comes out/],
        ['88', /distance/],
        ['5', /three steps/],
      ],
    },
    lastMoment: {
      right: { x: 120, y: 0 },
      wrong: [
        [{ x: 200, y: 0 }, /early/],
        [{ x: 60, y: 0 }, /ends before/],
        [{ x: 150, y: -60 }, /wide/],
      ],
    },
  },
};
