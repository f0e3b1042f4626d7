import type { Values } from '../../../parts/catalogue.ts';

export type Words = typeof words;

export const words = {
  closing: (n: Values<'t'>) => ({
    label: 'How fast a ball closes on a wall',
    task: 'Aim with the green ring. Many different moves hit at the very same t. Where do their tips lie?',
    goals: { same: `Hit far from here, still at t = ${n.t}`, zero: 'Make closing zero' },
    hit: (closing: string, t: string) => `closing = ${closing} px. The ball hits at t = ${t}.`,
    short: (closing: string) =>
      `closing = ${closing} px, which is not enough to reach the wall in this frame.`,
    parallel: 'closing = 0. The ball moves parallel to the wall.',
    away: (closing: string) => `closing = ${closing} px. The ball is moving away from the wall.`,
  }),
  endOn: {
    label: 'A ball that meets a wall end on',
    task: 'This ball moves parallel to the wall, so it can never hit a side. Slide it up and down.',
    goals: { hit: 'Hit the wall anyway', back: 'Bounce straight back' },
  },
  height: (n: Values<'radius'>) => ({
    label: 'The height of a ball above a line',
    task: 'Move the ball about. Which way can it go without changing the dot product?',
    goals: { touch: 'Just touch the dashed line or the wall', negative: 'Make it negative' },
    status: (height: string) => `(𝒑₀ − 𝑨) · 𝒏 = ${height} px, and r = ${n.radius} px.`,
  }),
  onTheWall: {
    label: 'Where along the line the ball lands',
    task: 'Land the ball at different places on the line, and watch the number s.',
    goals: { before: 'Make s negative', after: 'Make s greater than 1' },
    on: (s: string) => `s = ${s}: 𝒒 is between 𝑨 and 𝑩. The wall is there.`,
    off: (s: string) => `s = ${s}: 𝒒 is on the line, but the wall does not reach it.`,
    none: 'The ball does not reach the line in this frame.',
  },
  roundTheWall: {
    label: 'A ball pressed against a wall',
    task: 'Slide the ball all the way round the wall. What shape do the dots make?',
    goals: { top: 'The top', end: 'The end 𝑩', bottom: 'The underside', start: 'The end 𝑨' },
    touching: (part: string) => `Touching: ${part.replace('The', 'the')}.`,
    clear: 'The ball is not touching the wall.',
  },
  threeCandidates: {
    label: 'A ball against a wall',
    task: 'Here the wall’s start wins. Everything can be dragged: let each of the others win.',
    goals: { side: 'The side', end: 'The end' },
  },
  exercises: {
    time: (n: Values<'r' | 'height' | 'ballVelocity' | 'closing' | 'ratio'>) => ({
      question: `A ball of radius ${n.r} px has its centre ${n.height} px above a level floor. Its move is 𝒗 = ${n.ballVelocity}, with y pointing down. When does it land?`,
      centre: 'That is when the centre would reach the floor. The ball lands one radius sooner.',
      added:
        'You added the radius. The ball has less far to fall than its centre’s height, not more.',
      length:
        'You divided by the whole length of 𝒗. Only the part that points at the floor closes the gap.',
      sideways:
        'You divided by the sideways part of 𝒗, which brings the ball no nearer to the floor.',
      hint: 'Take r from the height, and divide by how far the move goes towards the floor.',
      explanation: `The normal points straight up, so closing = ${n.closing} px, and ${n.ratio}.`,
    }),
    pastTheEnd: (n: Values<'ballRadius' | 'h' | 's'>) => ({
      question: `A ball of radius ${n.ballRadius} px drops straight down. Its centre will pass ${n.h} px to the right of 𝑩. What does it hit?`,
      labels: { side: 'The top of the wall', end: 'The end 𝑩', nothing: 'Nothing' },
      hints: {
        side: `The lowest point of the ball comes down past 𝑩, at s = ${n.s}, where there is no wall.`,
        end: 'Compare the gap at 𝑩 with the radius.',
        nothing:
          'The centre clears 𝑩, but the ball is wider than its centre. Compare the gap with r.',
      },
      explanation: `The side is ruled out by s = ${n.s}. But the gap at 𝑩 is ${n.h} px, less than the radius, so the ball clips the end.`,
    }),
    doorway: {
      question:
        'Drag the green ring to send the whole ball through the doorway without touching anything.',
      side: 'The ball runs into the side of a wall. Aim at the doorway.',
      upper:
        'The ball clips the upper end. Its centre must pass more than r from each end, so aim lower.',
      lower:
        'The ball clips the lower end. Its centre must pass more than r from each end, so aim higher.',
      short:
        'Nothing is hit, but the ball is not through yet. It must finish wholly on the far side.',
      away: 'The ball gets no nearer to the wall. Aim it to the right, at the doorway.',
      explanation:
        'For the centre, the doorway is only the space between the two round caps. It is narrower by 2r.',
    },
  },
};
