import { TABLE_EVENTS, TABLE_SECONDS } from '../../src/lessons/many-balls/scenes.ts';
import type { Point, Solutions } from '../solutions.ts';

const ticks = TABLE_EVENTS.map(({ time }): Point => [
  (20 + (260 * time) / TABLE_SECONDS) / 300,
  0.9,
]);

export const solutions: Solutions = {
  figures: [
    [
      /A–B at 2\.2 s never happens/,
      ['balls.2.velocity', [110 / 300, 46 / 150]],
      ['balls.2.velocity', [100 / 300, 72 / 150]],
    ],
    [
      /6 seconds took/,
      ...ticks.map((tick): [string, Point] => ['time', tick]),
      ['time', [0.99, 0.9]],
    ],
    [/39 of 210 pairs/, ['count', [0.99, 0.92]]],
    [/overlooks/, ['cell', [0.187, 0.94]], ['cell', [0.02, 0.94]]],
    [/3141 impacts/, ['mass', [0.99, 0.89]]],
  ],
  exercises: {
    second: {
      right: '3',
      wrong: [
        ['1', /first impact/],
        ['7', /stale/],
        ['2', /wait between/],
        ['3.33', /C was moving/],
        ['5', /forecast again/],
      ],
    },
    survivor: {
      right: 'C–D',
      wrong: [
        ['A–C', /new velocity/],
        ['B–D', /now moves/],
        ['none', /wasteful/],
      ],
    },
    rest: {
      right: '3',
      wrong: [
        ['2', /first fall/],
        ['2.33', /heights shrink/],
        ['2.5', /Keep adding/],
        ['9', /closes in on/],
      ],
    },
  },
};
