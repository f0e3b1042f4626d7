import { slide, type Solutions } from '../solutions.ts';

export const solutions: Solutions = {
  figures: [
    [/momentum is 60 kg·px\/s, and 33\.3% of/, ...slide('kept', 1, 0.5, 0)],
    [/orange goes from 40 to −40 px\/s, and purple from −20 to 20/, ...slide('camera', 0.75, 0.5)],
    [/3141 hits/, ...slide('count', 2 / 6, 4 / 6, 1)],
    [/28\.1° of the circle, and 12 steps/, ...slide('wheel', 0, 3 / 9)],
  ],
  exercises: {
    stick: {
      right: '20',
      wrong: [
        ['28', /negative/],
        ['15', /plain average/],
        ['100', /Divide/],
        ['7', /Add up/],
      ],
    },
    lost: {
      right: '600',
      wrong: [
        ['200', /is left/],
        ['800', /all of it/],
        ['1200', /the half/],
      ],
    },
    cradle: {
      right: '2',
      wrong: [
        ['1', /doubles/],
        ['5', /clay/],
      ],
    },
  },
};
