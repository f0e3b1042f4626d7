import type { Values } from '../../../parts/catalogue.ts';

export type Words = typeof words;

export const words = {
  apart: {
    label: 'The distance between two centres, beside the sum of the radii',
    task: 'Bring the ball up to the peg from any side. Watch the two bars underneath.',
    overlap: 'Make them overlap',
    touch: 'Make them just touch',
    verdicts: { '>': 'there is a gap.', '=': 'they touch.', '<': 'they overlap.' },
    status: (sum: string, verdict: string) => `${sum}, and ${verdict}`,
  },
  boxes: {
    label: 'Two balls in their boxes',
    task: 'A simpler test draws a box round each ball, and asks whether the boxes overlap. Can you fool it?',
    goal: 'Raise a false alarm',
    apart: 'The boxes are apart, and so are the balls.',
    both: 'The boxes overlap, and so do the balls.',
    fooled: 'A false alarm: the boxes overlap, but the balls do not.',
  },
  wayOut: (n: Values<'depth'>) => ({
    label: 'The shortest way out of an overlap',
    task: 'The orange ball is stuck in the peg. The grey one shows a place to push it to. Slide that round the peg.',
    goal: 'Find the shortest push',
    handle: 'The freed ball',
    push: (length: string) => `This push is ${length} px long.`,
    found: `This push is ${n.depth} px long, the shortest of all. It lies on the line through both centres.`,
  }),
  exercises: {
    blind: (
      n: Values<
        | 'ballRadius'
        | 'ballCenter'
        | 'pegRadius'
        | 'pegCenter'
        | 'offsetX'
        | 'offsetY'
        | 'reach'
        | 'd'
      >,
    ) => ({
      question: `Now do it as the computer does, without the circles. A ball of radius ${n.ballRadius} px is at ${n.ballCenter}, and a peg of radius ${n.pegRadius} px is at ${n.pegCenter}. How do they lie?`,
      choices: {
        overlap: [
          'They overlap',
          `The steps ${n.offsetX} and ${n.offsetY} are each less than ${n.reach}, but that is the box test. Use the distance.`,
        ],
        touch: ['They just touch', 'It is close. Work out both d and R + r exactly.'],
        apart: ['There is a gap', 'Compare d with the sum of both radii.'],
      },
      explanation: `d = √(${n.offsetX}² + ${n.offsetY}²) = ${n.d}, and R + r is only ${n.reach}.`,
    }),
    depth: (
      n: Values<'ballRadius' | 'ballCenter' | 'pegRadius' | 'pegCenter' | 'offset' | 'd' | 'sum'>,
    ) => ({
      question: `A ball of radius ${n.ballRadius} px at ${n.ballCenter} has sunk into a peg of radius ${n.pegRadius} px at ${n.pegCenter}. How long is the shortest push that frees it?`,
      label: 'Depth',
      distance: 'That is the distance between the centres. How far short of R + r does it fall?',
      sign: 'The size is right. Subtract the other way round, since a depth is positive.',
      across: 'You used only the step across. The centres differ in y too.',
      half: 'That would do if both could move. The peg is fixed, so the ball must go all the way.',
      hint: 'Find the distance d between the centres, and take it from R + r.',
      explanation: `The offset is ${n.offset}, so d = ${n.d}, and the depth is ${n.sum}.`,
    }),
    cradle: (n: Values<'tolerance'>) => ({
      question: `Put the ball where it touches both pegs and sinks into neither. Within ${n.tolerance} px will do.`,
      names: ['the large peg', 'the small peg'],
      sunk: (name: string, by: string) =>
        `The ball is ${by} px deep in ${name}. Its centre must be on that peg’s dashed circle, not inside it.`,
      gap: (name: string) =>
        `The ball does not reach ${name}. Its centre must be on both dashed circles at once.`,
      explanation:
        'To touch a peg, the centre must be on a circle of radius R + r round it. Two such circles cross at two places, so there is one answer above and one below.',
    }),
  },
};
