import type { Values } from '../../../parts/catalogue.ts';

export type Words = typeof words;

export const words = {
  length: (n: Values<'length'>) => ({
    label: 'Moves of one length',
    task: `Look for moves that are exactly ${n.length} long. Each one that you find leaves a dot.`,
    slanting: 'Find a slanting one',
    four: 'Find four in all',
    status: (move: string, length: string, sum: string) =>
      `The move ${move} is ${length} long. Its squares: ${sum}.`,
  }),
  quarterTurn: (n: Values<'wall'>) => ({
    label: 'A vector at right angles to a wall',
    task: 'Make the purple arrow as long as 𝒗 and at right angles to it. Then compare their numbers.',
    above: 'On one side of the wall',
    below: 'On the other side',
    handle: 'The purple arrow',
    slanted: 'That is no right angle.',
    square: 'A right angle, but the lengths differ.',
    found: 'A right angle, and the same length.',
    status: (normal: string, verdict: string) => `𝒗 = ${n.wall} and 𝒏 = ${normal}. ${verdict}`,
  }),
  twoNumbers: {
    label: 'A move as two numbers',
    task: 'Drag the green ring, and then the orange ball. Which of them changes the numbers on the arrow?',
    land: 'Land on the cross',
    elsewhere: 'Start somewhere else',
    status: (start: string, move: string, end: string) =>
      `Start ${start} + move ${move} = end ${end}`,
  },
  unit: {
    label: 'A move divided by its length',
    task: 'The purple arrow 𝒖 is the move 𝒗 divided by its own length. What does it keep, and what does it forget?',
    same: 'Change 𝒗, but not 𝒖',
    vanish: 'Make 𝒖 vanish',
    status: (sum: string) => `${sum}, which is 1 long.`,
    zero: 'The move (0, 0) has no length to divide by, and points nowhere.',
  },
  exercises: {
    distance: (n: Values<'from' | 'to' | 'move' | 'root'>) => ({
      question: `A ball goes in a straight line from ${n.from} to ${n.to}. How far does it travel?`,
      label: 'Distance',
      corner: 'That is the way round the corner. The arrow cuts across, so it is shorter.',
      added:
        'You added the two numbers of the move. Square them first, and take the root at the end.',
      squared: 'That is the length squared. Take its square root.',
      sign: 'The square of a negative number is positive, so add both squares.',
      place: 'That is how far the end is from (0, 0). Subtract the start first.',
      hint: 'Find the move first, as end minus start. Then use Pythagoras.',
      unit: 'squares',
      explanation: `The move is ${n.move}, and its length is ${n.root}.`,
    }),
    aim: (n: Values<'speed' | 'way' | 'distance' | 'direction' | 'answer'>) => ({
      question: `This ball is to head straight for the cross, and each move is ${n.speed} squares long. Drag the green ring to show its first move.`,
      away: 'That gets no nearer to the cross. The way there is the cross minus the ball.',
      speed: (length: string) =>
        `The direction is right, but this move is ${length} long. Scale it to ${n.speed}.`,
      off: `That heads to one side of the cross. The whole way there is ${n.way}, so keep those proportions.`,
      explanation: `The way there is ${n.way}, which is ${n.distance} long. So the direction is ${n.direction}, and ${n.speed} times that is ${n.answer}.`,
    }),
    normal: (n: Values<'v' | 'swapped'>) => ({
      question: `A ball moves by ${n.v}. Which vector points straight out to its left?`,
      swapped: 'Swapping alone mirrors the arrow. One of the signs must change too.',
      reversed:
        'Changing both signs turns the arrow right round. A quarter turn swaps the numbers.',
      right: 'That is at right angles, but on the right. Remember that y points down.',
      explanation: `Swap the numbers to get ${n.swapped}, and then change the sign of the second.`,
    }),
  },
};
