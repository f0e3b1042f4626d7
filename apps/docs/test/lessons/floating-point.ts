import { BALL, MOVE, type Solutions } from '../solutions.ts';

export const solutions: Solutions = {
  figures: [
    [/are 32 apart/, [BALL, [208 / 300, 48 / 128]], ['distance', [0.99, 0.92]]],
    [/short of the peg/, [MOVE, [0.887, 70 / 190]], [MOVE, [0.887, 84 / 190]]],
    [/𝒗 · 𝒏 = 0\./, ['direction', [0.25, 0.3]], ['direction', [128 / 300, 0.09]]],
    [/well apart/, ['scale', [0.99, 0.89]], ['scale', [0.02, 0.89]]],
    [/no hit at all/, ['distance', [0.85, 0.91]], ['distance', [0.99, 0.91]]],
  ],
  exercises: {
    creep: {
      right: '0',
      wrong: [
        ['150', /every frame/],
        ['400', /nearest/],
      ],
    },
    escape: {
      right: { x: 10, y: -60 },
      wrong: [
        [{ x: -50, y: 0 }, /on the left/],
        [{ x: 50, y: 0 }, /on the right/],
        [{ x: 0, y: 50 }, /both pegs/],
        [{ x: 0, y: 0 }, /has to move/],
      ],
    },
    distant: {
      right: '20',
      wrong: [
        ['400', /Take the root/],
        ['10', /as squares/],
        ['29.15', /long side/],
        ['1000', /does not come into it/],
      ],
    },
  },
};
