import { slide, type Solutions } from '../solutions.ts';

export const solutions: Solutions = {
  figures: [
    [/close at 20 px\/s\. Afterwards the ball’s velocity is 0 px/, ...slide('bat', 5 / 6, 1 / 6)],
    [/moves at 80 px\/s, and the ball leaves at 160/, ...slide('flipper', 3 / 8, 7 / 8)],
    [/ends with 0\.[67]\d* times/, ...slide('piston', 0, 1)],
  ],
  exercises: {
    bat: {
      right: '70',
      wrong: [
        ['40', /add its speed/],
        ['110', /perfect/],
        ['55', /closing the gap/],
      ],
    },
    flipper: {
      right: '90',
      wrong: [
        ['60', /bounces off/],
        ['30', /Add the flipper/],
        ['120', /perfect/],
      ],
    },
    snatch: {
      right: 'same',
      wrong: [
        ['cools', /catch it/],
        ['warms', /coming towards/],
      ],
    },
  },
};
