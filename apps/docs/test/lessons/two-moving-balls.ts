import { MOVE, type Solutions } from '../solutions.ts';

const MOVE_OF_B = 'balls.1.velocity';

export const solutions: Solutions = {
  figures: [
    [/do not cross. The balls collide/, [MOVE_OF_B, [0.7, 0.54], [0.783, 0.32]]],
    [/moves by \(40, 70\). The balls collide at t = 0.6/, [MOVE_OF_B, [0.45, 0.5], [0.607, 0.275]]],
    [/keep pace/, [MOVE, [0.5, 0.9], [0.233, 0.862]]],
    [/when B has made 0.6 of its move/, ['balls.1.center', [0.687, 0.537]]],
  ],
  exercises: {
    chase: {
      right: 'later',
      wrong: [
        ['now', /running away/],
        ['never', /faster/],
      ],
    },
    headOn: {
      right: '180/200',
      wrong: [
        ['1.5', /stands still/],
        ['4.5', /subtracted/],
        ['1.05', /centres/],
        ['0.2', /surfaces/],
      ],
    },
    intercept: {
      right: { x: 240, y: -76 },
      wrong: [
        [{ x: 120, y: -106 }, /where B is now/],
        [{ x: 180, y: -22 }, /too short/],
        [{ x: 250, y: 0 }, /goes wide/],
      ],
    },
  },
};
