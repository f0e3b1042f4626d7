import type { Values } from '../../../parts/catalogue.ts';

export type Words = typeof words;

export const words = {
  crossings: {
    label: 'Four crossings, two hits',
    task: 'Pull this ghost of a ball through the ring. It just touches at four dots. Which two would be hits?',
    goals: { outer: 'A hit on the outside', inner: 'A hit on the inside' },
    handle: 'The ball on its way',
    faces: { outer: 'outside', inner: 'inside' },
    hit: (face: string) => `Touching the ${face}, and about to sink in. This is a hit.`,
    leaving: (face: string) => `Touching the ${face}, but moving away from it. This is no hit.`,
    sunk: 'The ball is passing through the wall.',
    clear: 'The ball is clear of the wall.',
  },
  ends: {
    label: 'A ball at the two ends of an arc',
    task: 'Slide the ball up and down. The green arrow shows where it bounces.',
    goals: { end: 'Hit only the lower end, 𝑩', both: 'Hit both ends at once' },
  },
  fourCandidates: {
    task: 'Here the inside wins. Move the ball and its aim, and let each of the others win.',
    goals: { outer: 'The outside', start: 'The start', end: 'The end' },
  },
  inside: {
    label: 'A ball inside a ring',
    task: 'Aim with the green ring and watch the triangle. Then drag the small square to grow the ball.',
    goal: 'Make the dashed circle vanish',
    hit: (reach: string, step: string) =>
      `R − r = ${reach} px. The ball meets the wall ${step} px past 𝒑₂.`,
    beyond: (reach: string) => `R − r = ${reach} px. The move ends before the ball meets the wall.`,
    overlaps: (reach: string) =>
      `R − r = ${reach} px. The ball starts outside the dashed circle, so it already overlaps the wall.`,
    tooLarge: (reach: string) =>
      `R − r = ${reach} px. The ball does not fit, so there is no inside to hit.`,
    still: 'The ball is not moving.',
  },
  roundTheArc: {
    label: 'A ball pressed against an arc',
    task: 'Slide the ball all over the arc, inside and out. It can touch four different parts.',
    goals: { outer: 'The outside', inner: 'The inside', start: 'The start', end: 'The end' },
    touching: (part: string) => `The ball touches ${part}.`,
    clear: 'The ball is not touching the arc.',
  },
  exercises: {
    insideTime: (
      n: Values<'ballRadius' | 'ringRadius' | 'v' | 'along' | 'vn' | 'root' | 'ratio'>,
    ) => ({
      question: `A ball of radius ${n.ballRadius} px is inside a ring of radius ${n.ringRadius} px. Its move is ${n.v} px long, and the ring’s centre lies ${n.along} px along it and ${n.vn} px to the side. When does it hit?`,
      back: 'You stepped back from 𝒑₂, to a wall that is behind the ball. Inside, step forward.',
      sum: 'You used R + r, which is for the outside. Inside, the reach is R − r.',
      point:
        'That is when the centre would reach the ring. The ball touches one radius sooner, at R − r.',
      distance: 'That is the distance travelled. Divide it by the length of the move.',
      hint: 'Use the triangle with the long side R − r, add the result to along, and divide by |𝒗|.',
      explanation: `The step forward is ${n.root}, so ${n.ratio}.`,
    }),
    largest: (n: Values<'h' | 'halfGap'>) => ({
      question:
        'Drag the small square to make the ball as large as it can be, and still reach the inside of the cup.',
      handle: 'Radius of the ball',
      small: 'It gets in, but so would a larger ball.',
      clips:
        'This ball is narrower than the gap, but its path is off centre, so it clips 𝑩. The nearer end sets the limit.',
      wide: 'This ball is wider than the gap. It would not get in on any path.',
      explanation: `The path passes ${n.h} px from 𝑩, so the radius must stay below that, although half the gap is ${n.halfGap} px.`,
    }),
    winner: (n: Values<'outer' | 'start' | 'inner'>) => ({
      question: `This ball meets the outer circle at t = ${n.outer}, the circle round 𝑨 at t = ${n.start} and the inner circle at t = ${n.inner}. Which is the hit?`,
      labels: { outer: 'The outside', start: 'The end 𝑨', inner: 'The inside' },
      hints: {
        outer: 'It is the earliest, but it fails the chord test: that part of the ring is the gap.',
        start: 'Of the candidates that count, take the earliest.',
        inner:
          'The inside passes the chord test, but the ball never gets there. Another real candidate is earlier.',
      },
      explanation: `First throw out what is not real, which is the outside. Of the two that are left, ${n.start} comes before ${n.inner}.`,
    }),
  },
};
