import { CLOSE_UP, VIEW } from '../../src/lessons/dot-product/scenes.ts';
import { MOVE, PEG, placesIn, type Solutions } from '../solutions.ts';

const [at, close] = [placesIn(VIEW), placesIn(CLOSE_UP)];

export const solutions: Solutions = {
  figures: [
    [/measures −4/, ['a', at(4, 3), at(-3, 4), at(-5, 0)]],
    [/step down casts 0.6/, ['a', close(1, 0), close(0, 1)]],
    [/= 0\. The peg is level/, [PEG, at(2, 4), at(-4, 2), at(-1, -2)]],
    [/\(2, 4\) at right angles \+ \(0, 0\) along/, [MOVE, at(4, -2), at(2, 4)]],
  ],
  exercises: {
    shadow: {
      right: '5',
      wrong: [
        ['50', /no unit vector/],
        ['1/2', /fraction/],
        ['7.07', /shadow of 𝒃/],
        ['6.2', /sign/],
        ['2', /x by x/],
      ],
    },
    nearer: {
      right: 'further',
      wrong: [
        ['nearer', /also moves up/],
        ['level', /not quite 0/],
      ],
    },
    place: {
      right: { x: 5.5, y: 1 },
      wrong: [
        [{ x: 5, y: -2.5 }, /not along the grid/],
        [{ x: 2.5, y: 5 }, /not on the left/],
        [{ x: 7, y: -1 }, /is 5 to the left/],
      ],
    },
  },
};
