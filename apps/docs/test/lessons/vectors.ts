import { CLOSE_UP, PAPER, SCREEN } from '../../src/lessons/vectors/scenes.ts';
import { BALL, MOVE, placesIn, type Solutions } from '../solutions.ts';

const [screen, paper, close] = [placesIn(SCREEN), placesIn(PAPER), placesIn(CLOSE_UP)];

export const solutions: Solutions = {
  figures: [
    [/Start \(4, 6\) \+ move \(8, −3\)/, [MOVE, screen(10, 2)], [BALL, screen(4, 6)]],
    [/\(−4, −3\) is 5 long/, [MOVE, paper(5, 0), paper(3, 4), paper(-3, 4), paper(-4, -3)]],
    [/points nowhere/, [MOVE, close(4, -2), close(0, 0)]],
    [/𝒏 = \(−2, 4\).* same length/, ['normal', paper(2, -4), paper(-2, 4)]],
  ],
  exercises: {
    distance: {
      right: '13',
      wrong: [
        ['17', /round the corner/],
        ['7', /added/],
        ['169', /squared/],
        ['10.9', /negative/],
        ['14.1', /Subtract the start/],
        ['1', /end minus start/],
      ],
    },
    aim: {
      right: { x: 4, y: 3 },
      wrong: [
        [{ x: 8, y: 6 }, /10 long/],
        [{ x: 3, y: 4 }, /side of the cross/],
        [{ x: -4, y: -3 }, /no nearer/],
        [{ x: 0, y: 0 }, /no nearer/],
      ],
    },
    normal: {
      right: '(−1, −3)',
      wrong: [
        ['(1, 3)', /on the right/],
        ['(−1, 3)', /mirrors/],
        ['(−3, 1)', /both signs/],
      ],
    },
  },
};
