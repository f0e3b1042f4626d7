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
    handle: 'Move of ball B',
    cross: 'The arrows cross. ',
    apart: 'The arrows do not cross. ',
    hit: (t: string) => `The balls collide at t = ${t}.`,
    miss: 'The balls miss each other.',
  },
  putBack: (n: Values<'t'>) => ({
    label: 'Where the collision really happens',
    task: 'This is the touch as B saw it, but the orange ball is off its real path. Slide the pair along 𝒗ʙ.',
    goal: 'Put the orange ball back on 𝒗ᴀ',
    handle: 'Ball B on its way',
    off: (share: string) => `Ball B has made ${share} of its move, and ball A is off its path.`,
    found: `Both are on their paths when B has made ${n.t} of its move. That is t.`,
  }),
  relative: {
    label: 'The relative move',
    task: 'Seen from B, ball A follows the arrow 𝒘. Change 𝒗ᴀ with the orange ring, and watch where 𝒘 points.',
    goals: { miss: 'Make them miss', still: 'Make 𝒘 vanish' },
    handle: 'Move of ball A',
    hit: (w: string, t: string) => `𝒘 = ${w}. The balls collide at t = ${t}.`,
    miss: (w: string) => `𝒘 = ${w}. The balls do not collide in this frame.`,
    still: '𝒘 = (0, 0). The balls keep pace, and the distance between them never changes.',
  },
  rideAlong: {
    label: 'The same collision, seen by a moving camera',
    task: 'Drag the purple ring to move the camera. Both arrows change by the same amount. Watch t.',
    goals: { left: 'Make B seem to go left', still: 'Make B seem to stand still' },
    handle: 'Move of ball B, as the camera sees it',
    status: (camera: string, t: string) =>
      `The camera moves by ${camera}. The balls collide at t = ${t}.`,
  },
  exercises: {
    chase: (n: Values<'speedA' | 'speedB' | 'w' | 't'>) => ({
      question: `Each frame, ball A moves ${n.speedA} px to the right and ball B moves ${n.speedB} px. The purple ball is in the orange ball’s way. When do they collide?`,
      labels: { now: 'In this frame', later: 'In a later frame', never: 'Never' },
      hints: {
        now: 'That would be so if B waited. But B is running away: how much does ball A gain in one frame?',
        later: 'Work out 𝒘, and see how far it takes ball A.',
        never:
          'They would never meet if 𝒘 were zero or pointed away from B. But ball A is the faster.',
      },
      explanation: `Ball A gains only |𝒘| = ${n.w} each frame, which gives t = ${n.t}. The figure now shows them at the end of this frame.`,
    }),
    headOn: (
      n: Values<'aRadius' | 'bRadius' | 'along' | 'speedA' | 'speedB' | 'gap' | 'w' | 'ratio'>,
    ) => ({
      question: `Two balls of radius ${n.aRadius} px and ${n.bRadius} px have centres ${n.along} px apart. They fly straight at each other: in this frame one moves ${n.speedA} px, and the other ${n.speedB} px. When do they collide?`,
      waits: 'That is the time if B stands still. It comes to meet ball A, so use 𝒘 = 𝒗ᴀ − 𝒗ʙ.',
      sign: 'You subtracted the lengths. But 𝒗ʙ points the other way, so 𝒗ᴀ − 𝒗ʙ is longer than 𝒗ᴀ.',
      centres:
        'That is when the centres would meet. The balls touch while the centres are R + r apart.',
      hint: 'Find the space between the two surfaces, and divide it by |𝒘|.',
      explanation: `The space between them is ${n.gap} px, and |𝒘| = ${n.speedA} − (−${n.speedB}) = ${n.w}, so ${n.ratio}.`,
    }),
    intercept: {
      question: 'Ball B is flying past. Drag the orange ring so that ball A hits it in this frame.',
      handle: 'Move of ball A',
      stale:
        'You aimed at where B is now, and it will have gone. It is 𝒘 that must point at B, not 𝒗ᴀ.',
      short:
        '𝒘 points at B, so the course is right. But it is too short to get there in this frame.',
      wide: 'The arrow 𝒘 is what B sees, and it goes wide. Try aiming at where B will be.',
      away: 'Seen from B, ball A gets no nearer. It must gain on B, so give it a longer move towards where B will be.',
      explanation:
        'To hit a moving ball, aim 𝒗ᴀ ahead of it, so that 𝒘 = 𝒗ᴀ − 𝒗ʙ points at where it is now.',
    },
  },
};
