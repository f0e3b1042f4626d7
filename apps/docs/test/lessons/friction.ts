import { slide, type Solutions } from '../solutions.ts';

export const solutions: Solutions = {
  figures: [
    [/slip of 280 px\/s, and ends with a velocity of −10/, ...slide('skid', 8 / 9, 1 / 9, 0)],
    [/orange rolls 180 px and purple rolls 229\.1/, ...slide('race', 3 / 9, 0)],
    [/A turns 70° .* at 20° to it\. They part at 90°/, ...slide('sliding', 8 / 15, 3 / 15)],
    [/A turns 33\.7° .* at 30° to it/, ...slide('rolling', 1, 5 / 15)],
  ],
  exercises: {
    skid: {
      right: '60',
      wrong: [
        ['30', /loses/],
        ['73.48', /heat/],
        ['90', /spin it up/],
      ],
    },
    marble: {
      right: 'tie',
      wrong: [
        ['big', /more mass/],
        ['small', /rim/],
      ],
    },
    stun: {
      right: '55',
      wrong: [
        ['35', /B’s angle/],
        ['90', /between the two/],
      ],
    },
  },
};
