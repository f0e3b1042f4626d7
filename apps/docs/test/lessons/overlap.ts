import { VIEW } from '../../src/lessons/overlap/scenes.ts';
import { BALL, placesIn, type Solutions } from '../solutions.ts';

const withBars = placesIn({ x: 10, y: 14, width: 300, height: 176 });
const wide = placesIn({ x: 6, y: -8, width: 320, height: 184 });

export const solutions: Solutions = {
  figures: [
    [/R \+ r = 64 px, and they touch/, [BALL, withBars(140, 84), withBars(106, 84)]],
    [/false alarm/, [BALL, placesIn(VIEW)(116, 32)]],
    [/19 px long, the shortest/, ['freed', wide(119, 46)]],
  ],
  exercises: {
    blind: {
      right: 'apart',
      wrong: [
        ['overlap', /box test/],
        ['touch', /close/],
      ],
    },
    depth: {
      right: '6',
      wrong: [
        ['26', /between the centres/],
        ['-6', /other way round/],
        ['8', /only the step across/],
        ['3', /fixed/],
        ['32', /take it from/],
      ],
    },
    cradle: {
      right: { x: 154, y: 118 },
      wrong: [
        [{ x: 150, y: 82 }, /16 px deep in the large/],
        [{ x: 106, y: 22 }, /not reach the small/],
        [{ x: 241, y: 82 }, /not reach the large/],
      ],
    },
  },
};
