import { placesIn, slide, type Solutions } from '../solutions.ts';

const at = placesIn({ x: 0, y: 0, width: 300, height: 160 });

export const solutions: Solutions = {
  figures: [
    [/at most 0\.001 px from the circle\. The bounces are 0\.7° off/, ...slide('polygon', 1)],
    [/turns by 0° at the joint, and the ball ends at 60 px/, ['center', at(150, 100)]],
    [/spread over 0 px/, ...slide('foci', 2 / 24, 22 / 24)],
    [/With \d{3} arcs, the balls finish spread over 0\.\d+ px/, ...slide('fit', 1)],
  ],
  exercises: {
    flat: {
      right: '20',
      wrong: [
        ['10', /other side/],
        ['30', /worst case/],
      ],
    },
    bend: {
      right: '70',
      wrong: [
        ['170', /S-bend/],
        ['130', /right angle/],
      ],
    },
    focus: {
      right: '5',
      wrong: [
        ['4', /straight way/],
        ['2.5', /half the table/],
      ],
    },
  },
};
