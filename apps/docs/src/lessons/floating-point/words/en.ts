import type { Values } from '../../../parts/catalogue.ts';

export type Words = typeof words;

export const words = {
  farAway: {
    label: 'Two formulas for a ball that comes from far away',
    task: 'Both methods stop the same ball at the same peg. Start the ball from further and further away.',
    off: 'Put the two more than 1 px apart',
    miss: 'Make one miss the peg altogether',
    handle: 'How far away the ball starts',
    from: (distance: string) => `From ${distance} px away`,
    triangle: 'triangle',
    formula: 'b² − 4ac',
    agree: 'The two agree to within 0.01 px.',
    differ: (error: string) =>
      `The quadratic formula is off by ${error} px. The triangle has not moved.`,
    missed: 'The quadratic formula finds no hit at all. The triangle has not moved.',
  },
  landings: {
    label: 'The gap that is left when a ball is moved to its contact',
    task: 'Aim the green ring. The ball stops at its contact, and the gauge magnifies the gap that is left.',
    inside: 'Land inside the peg',
    short: 'Land short of it',
    sides: ['inside', 'short'],
    exact: 'The gap is exactly 0.',
    sunk: (depth: string) => `The ball has landed ${depth} px inside the peg.`,
    clear: (gap: string) => `The ball has stopped ${gap} px short of the peg.`,
  },
  leaving: {
    label: 'A ball that starts inside a peg',
    task: 'This ball has landed inside the peg, much exaggerated. Turn its next move round.',
    away: 'Find a move that is let go',
    border: 'Find the border between hit and free',
    handle: 'The direction of the move',
    hit: (dot: string) => `𝒗 · 𝒏 = ${dot}. The ball is going deeper: a hit at t = 0.`,
    free: (dot: string) => `𝒗 · 𝒏 = ${dot}. The ball overlaps, but it is leaving: no hit.`,
    level: '𝒗 · 𝒏 = 0. The ball goes no deeper: no hit.',
  },
  spacing: {
    label: 'The places where a ball can be, far from the origin',
    task: 'This patch of the plane is very far from the origin. The ball’s centre can be only where lines cross.',
    inside: 'Put the ball in the dashed circle',
    beyond: 'Go so far out that it cannot be put there',
    handle: 'The distance from the origin',
    status: (distance: string, spacing: number) =>
      `Around ${distance}, neighbouring numbers are ${spacing} apart.`,
  },
  tolerance: (n: Values<'fixed'>) => ({
    label: 'A fixed tolerance on a ruler of lengths',
    task: 'A tolerance must lie in the green band: above the rounding error, below the ball’s size. Scale the whole scene.',
    large: 'Make the error outgrow the tolerance',
    small: 'Make the ball smaller than it',
    handle: 'The scale of the scene',
    scale: (factor: string) => `Scene × ${factor}`,
    error: 'error',
    radius: 'radius',
    fixed: `tolerance ${n.fixed}`,
    fine: (error: string, radius: string) =>
      `Landings are off by up to ${error}, and the radius is ${radius}. The tolerance fits between.`,
    tight: (error: string) =>
      `Landings are off by up to ${error}. Balls that touch no longer count as touching.`,
    loose: (radius: string) =>
      `The radius is ${radius}. Balls that are well apart now count as touching.`,
  }),
  exercises: {
    creep: (n: Values<'x' | 'spacing' | 'step' | 'frames'>) => ({
      question: `A ball is at x = ${n.x}, where numbers are ${n.spacing} apart. Each frame adds ${n.step} px to x. How far has it gone after ${n.frames} frames?`,
      paper:
        'That is the answer on paper. But x is rounded after every frame, not once at the end.',
      up: `A sum goes to the nearest number, not to the next one up. Is ${n.step} px nearer to 0 or to ${n.spacing}?`,
      explanation: `Each sum is rounded straight back to where it began. The ball has a velocity, and never moves.`,
    }),
    escape: {
      question:
        'This ball overlaps both pegs. Drag the green ring to a move that the sweep lets go.',
      handle: 'The ball’s move',
      still: 'The ball has to move, or it is still stuck.',
      both: 'That goes deeper into both pegs. Try the opposite way.',
      sides: ['left', 'right'],
      one: (side?: string) =>
        `That leaves one peg, but goes deeper into the one on the ${side}. You need 𝒗 · 𝒏 ≥ 0 for both.`,
      explanation:
        'Each peg forbids half of all directions. What is left is a wedge, and any move in it is free.',
    },
    distant: (n: Values<'distance' | 'h' | 'reach' | 'wrong' | 'sum'>) => ({
      question: `A ball starts ${n.distance} px from a peg. Its line passes ${n.h} px from the peg’s centre, and R + r is ${n.reach} px. The quadratic formula says that it touches ${n.wrong} px before 𝒑₂. What is the true distance?`,
      formula:
        'That is the formula’s answer, and rounding has spoilt it. Use only the two small numbers.',
      squared: 'That is moveBack squared. Take the root.',
      linear: 'The sides of a right triangle subtract as squares.',
      added: 'R + r is the long side, so subtract the squares.',
      hint: 'The distance to the peg does not come into it. Use the right triangle.',
      explanation: `moveBack = ${n.sum}, from any distance. You have just beaten the computer with a better formula.`,
    }),
  },
};
