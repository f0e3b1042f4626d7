import type { Values } from '../../../parts/catalogue.ts';

export type Words = typeof words;

export const words = {
  closest: {
    label: 'The point of a move closest to a peg',
    task: 'Slide the purple point along the move. Keep an eye on the angle.',
    goal: 'Make the gap as short as it gets',
    handle: 'A point on the move',
    gap: (gap: string) => `The gap to the peg’s centre is ${gap} px.`,
    found: (gap: string) =>
      `The gap is ${gap} px, the shortest of all. It meets the move at a right angle.`,
  },
  compare: {
    label: 'The gap compared with the reach',
    task: 'Drag the peg up and down. The grey band is all the ground the ball covers.',
    hit: 'Make it hit',
    graze: 'Make it just graze',
    verdicts: { '>': 'the ball misses.', '=': 'the ball grazes the peg.', '<': 'the ball hits.' },
    status: (sum: string, verdict: string) => `${sum}, so ${verdict}`,
  },
  manyPegs: {
    task: 'Aim the green ring. Turn on “Construction” to see the triangle for the peg that is hit.',
    hit: (n: number) => `Hit obstacle ${n} first`,
    miss: 'Miss them all',
  },
  onTheMove: {
    label: 'The time of contact on a ruler',
    task: 'Slide the peg left and right, and read t on the ruler.',
    goals: { beyond: 'Make t more than 1', behind: 'Put the peg behind the ball' },
    hit: 'a hit, within this frame.',
    beyond: 'no hit yet. The frame ends before the ball gets there.',
    behind: 'no hit. That place is behind the ball.',
    overlapping:
      'the ball starts inside the peg and is heading deeper, so this counts as a hit at t = 0.',
    leaving: 'the ball starts inside the peg but is on its way out, so let it go.',
    status: (t: string, meaning: string) => `t = ${t}: ${meaning}`,
  },
  roundThePeg: {
    label: 'A ball pressed against a peg',
    task: 'Press the ball against the peg and slide it round. What shape do the dots make?',
    goal: 'Touch the peg on every side',
    status: (distance: string, touching: boolean) =>
      `${touching ? 'Touching' : 'Not touching'}. The centres are ${distance} px apart.`,
  },
  stepBack: (n: Values<'moveBack' | 'reach'>) => ({
    label: 'Stepping back to the first touch',
    task: 'The grey ball is at 𝒑₂, deep in the peg. Pull it back along the move.',
    goal: 'Stop where it just touches',
    handle: 'The ball on its way',
    deep: (depth: string) => `The ball is ${depth} px deep in the peg.`,
    clear: 'Too far: the ball has not reached the peg yet.',
    found: `Just touching, ${n.moveBack} px back from 𝒑₂. The centres are R + r = ${n.reach} px apart.`,
  }),
  exercises: {
    gap: (n: Values<'ballRadius' | 'pegRadius' | 'h' | 'reach'>) => ({
      question: `The ball’s radius is ${n.ballRadius} px and the peg’s is ${n.pegRadius} px. The line of the move passes ${n.h} px from the peg’s centre. What happens?`,
      choices: {
        hits: ['It hits', 'Compare the gap with R + r. A hit needs the gap to be the shorter.'],
        grazes: ['It grazes', 'A graze needs the gap and R + r to be exactly equal.'],
        misses: ['It misses', 'Add both radii before you compare.'],
      },
      explanation: `The gap is ${n.h} px, and the reach only ${n.reach} px.`,
    }),
    time: (n: Values<'v' | 'along' | 'h' | 'reach' | 'root' | 'ratio'>) => ({
      question: `This move is ${n.v} px long. The peg’s centre lies ${n.along} px along it and ${n.h} px to the side, and the reach is ${n.reach} px. When does the ball hit?`,
      closest: 'That is when the ball passes closest, at 𝒑₂. It touched earlier, so step back.',
      far: 'That is where the ball comes out on the far side. Step back from 𝒑₂, not forward.',
      distance: 'That is the distance travelled. Divide it by the length of the move.',
      headOn: 'You stepped back the whole reach, which is right only head on. Use the triangle.',
      hint: 'It takes three steps: find moveBack, take it from along, and divide by |𝒗|.',
      explanation: `${n.root}, so ${n.ratio}.`,
    }),
    lastMoment: (n: Values<'late'>) => ({
      question: `Drag the green ring so that the ball hits at the last moment of the frame, with t between ${n.late} and 1.`,
      early: (t: string) =>
        `It hits too early, at t = ${t}. A shorter move makes the same distance a larger fraction.`,
      short: 'The aim is good, but the move ends before the ball gets there, so t is above 1.',
      wide: 'The ball goes wide of the peg. Aim closer to its centre.',
      still: 'The ball does not move at all. Pull the green ring out towards the peg.',
      away: 'The ball gets no nearer to the peg. Turn the move towards it.',
      explanation: 'At t = 1 the green ball just touches the peg: 𝒑₃ and 𝒑₁ are the same place.',
    }),
  },
};
