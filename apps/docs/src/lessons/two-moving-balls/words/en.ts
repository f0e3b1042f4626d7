import type { Values } from '../../../parts/catalogue.ts';

export type Words = typeof words;

export const words = {
  crossing: {
    label: 'Two balls whose paths cross',
    task: 'Run the frame with the slider: the paths cross, yet the balls miss. Then drag the purple ring.',
    goals: {
      crossing: 'Collide, with arrows that cross',
      apart: 'Collide, with arrows that do not',
    },
    handle: 'Move of ball b',
    cross: 'The arrows cross. ',
    apart: 'The arrows do not cross. ',
    hit: (t: string) => `The balls collide at t = ${t}.`,
    miss: 'The balls miss each other.',
  },
  putBack: (n: Values<'t'>) => ({
    label: 'Where the collision really happens',
    task: 'This is the touch as b saw it, but the red ball is off its real path. Slide the pair along u.',
    goal: 'Put the red ball back on v',
    handle: 'Ball b on its way',
    off: (share: string) => `Ball b has made ${share} of its move, and ball a is off its path.`,
    found: `Both are on their paths when b has made ${n.t} of its move. That is t.`,
  }),
  relative: {
    label: 'The relative move',
    task: 'Seen from b, ball a follows the arrow w. Change v with the red ring, and watch where w points.',
    goals: { miss: 'Make them miss', still: 'Make w vanish' },
    handle: 'Move of ball a',
    hit: (w: string, t: string) => `w = ${w}. The balls collide at t = ${t}.`,
    miss: (w: string) => `w = ${w}. The balls do not collide in this frame.`,
    still: 'w = (0, 0). The balls keep pace, and the distance between them never changes.',
  },
  rideAlong: {
    label: 'The same collision, seen by a moving camera',
    task: 'Drag the purple ring to move the camera. Both arrows change by the same amount. Watch t.',
    goals: { left: 'Make b seem to go left', still: 'Make b seem to stand still' },
    handle: 'Move of ball b, as the camera sees it',
    status: (camera: string, t: string) =>
      `The camera moves by ${camera}. The balls collide at t = ${t}.`,
  },
  exercises: {
    chase: (n: Values<'speedA' | 'speedB' | 'w' | 't'>) => ({
      question: `Each frame, ball a moves ${n.speedA} to the right and ball b moves ${n.speedB}. The purple ball is in the red ball’s way. When do they collide?`,
      labels: { now: 'In this frame', later: 'In a later frame', never: 'Never' },
      hints: {
        now: 'That would be so if b waited. But b is running away: how much does ball a gain in one frame?',
        later: 'Work out w, and see how far it takes ball a.',
        never:
          'They would never meet if w were zero or pointed away from b. But ball a is the faster.',
      },
      explanation: `Ball a gains only |w| = ${n.w} each frame, which gives t = ${n.t}. The figure now shows them at the end of this frame.`,
    }),
    headOn: (
      n: Values<'aRadius' | 'bRadius' | 'along' | 'speedA' | 'speedB' | 'gap' | 'w' | 'ratio'>,
    ) => ({
      question: `Two balls of radius ${n.aRadius} and ${n.bRadius} have centres ${n.along} apart. They fly straight at each other: in this frame one moves ${n.speedA}, and the other ${n.speedB}. When do they collide?`,
      waits: 'That is the time if b stands still. It comes to meet ball a, so use w = v − u.',
      sign: 'You subtracted the lengths. But u points the other way, so v − u is longer than v.',
      centres:
        'That is when the centres would meet. The balls touch while the centres are R + r apart.',
      hint: 'Find the space between the two surfaces, and divide it by |w|.',
      explanation: `The space between them is ${n.gap}, and |w| = ${n.speedA} − (−${n.speedB}) = ${n.w}, so ${n.ratio}.`,
    }),
    intercept: {
      question: 'Ball b is flying past. Drag the red ring so that ball a hits it in this frame.',
      handle: 'Move of ball a',
      stale:
        'You aimed at where b is now, and it will have gone. It is w that must point at b, not v.',
      short:
        'w points at b, so the course is right. But it is too short to get there in this frame.',
      wide: 'The arrow w is what b sees, and it goes wide. Try aiming at where b will be.',
      away: 'Seen from b, ball a gets no nearer. It must gain on b, so give it a longer move towards where b will be.',
      explanation:
        'To hit a moving ball, aim v ahead of it, so that w = v − u points at where it is now.',
    },
  },
};
