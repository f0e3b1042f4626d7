import { VIEW } from '../../src/lessons/tunnelling/scenes.ts';
import { BALL, MOVE, PEG, placesIn, type Solutions } from '../solutions.ts';

const at = placesIn(VIEW);
const close = placesIn({ x: 76, y: 10, width: 190, height: 86 });
const dial = placesIn({ x: -1, y: 0, width: 15, height: 6 });

export const solutions: Solutions = {
  figures: [
    [/straight through/, [MOVE, at(86, 44)]],
    [/^Caught: in frame 1/, [BALL, at(62, 44), at(96, 44)]],
    [/no frame sees it/, [PEG, close(182, 66)]],
    [/Looks: 4\. The ball gets through/, ['looks', dial(3, 4.1), dial(4, 4.1)]],
  ],
  exercises: {
    which: {
      right: 'none',
      wrong: [
        ['3', /at 170/],
        ['4', /overlap now/],
      ],
    },
    limit: {
      right: '1200',
      wrong: [
        ['20', /one frame/],
        ['600', /both sides/],
        ['720', /own size/],
        ['1/3', /multiply/],
        ['99', /width of the window/],
      ],
    },
    sneak: {
      right: { x: 41, y: 12 },
      wrong: [
        [{ x: 48, y: 0 }, /nearer the edge/],
        [{ x: 30, y: 20 }, /misses/],
        [{ x: 46, y: 13 }, /frame 2 lands/],
      ],
    },
  },
};
