import type { ExhibitName } from '../../exhibits/index.ts';

export type Words = typeof words;

const exhibits: Record<ExhibitName, readonly [title: string, task: string]> = {
  sticking: ['Sticking', 'Aim the green ring. Some bounces get away and some do not. Which?'],
  jitter: ['Jitter', 'The ball should slide along the floor. Lift it, drop it, throw it.'],
  'ghost-bump': [
    'The ghost bump',
    'Move the ball a little along the floor, so that the dots fall elsewhere.',
  ],
  polygon: [
    'A polygon for an arc',
    'Turn the green ring slowly, and watch the direction of each bounce.',
  ],
  'between-frames': [
    'Between two frames',
    'The second frame ends just as the ball touches. Move the peg by one step.',
  ],
  'starts-inside': ['Starting inside', 'Pull the ball back until it is clear of the peg.'],
  'greedy-end': [
    'The greedy end',
    'The ball is sunk in the wall, and rising out of it. Aim it higher.',
  ],
  chord: ['The ring with no chord', 'Drag the blue handle to open the ring a little.'],
  'big-ball': [
    'Too big to fit',
    'The ball covers the small arc, and is leaving. Shrink it by the handle on its rim.',
  ],
  tangent: ['Along the tangent', 'The ball rests on the bottom of the bowl. Lift it by one step.'],
  'no-motion': ['Standing still', 'Pull the green ring out of the ball, and then put it back.'],
  'far-away': [
    'From far away',
    'Move the peg up and down. Then bring the ball closer with the slider.',
  ],
};

export const words = {
  exhibits,
  faulty: 'Faulty code',
  mended: 'Mended code',
  solver: 'Right answer',
  goal: 'Find a scene that hides the bug',
  gap: 'Angle of the ring’s end',
  range: 'Distance to the start:',
  wholeFunction: 'Whole function',
  changesOnly: 'Changes only',
  noHit: 'No hit.',
  notANumber: 'A hit at t = NaN. The ball is gone.',
  hit: (t: string) => `A hit at t = ${t}.`,
  hitAtX: (x: string) => `A hit, with the ball at x = ${x}.`,
  hitInFrame: (frame: number, t: string) => `A hit in frame ${frame}, at t = ${t}.`,
  endsAt: (x: string, y: string) => `The ball ends at (${x}, ${y}).`,
  same: 'They agree. A test on this scene would miss the bug.',
  differ: 'They disagree.',
  apart: (gap: string) => `They disagree, by as much as ${gap} units.`,
  otherCause: 'They disagree, but this scene needs more than the mend below.',
};
