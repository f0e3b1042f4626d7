import type { Values } from '../../../parts/catalogue.ts';

export type Words = typeof words;

export const words = {
  aheadOrBehind: {
    label: 'The sign of a dot product',
    task: 'Drag the peg all round the ball. It leaves a plus where the dot product is positive, and a ring where it is negative.',
    negative: 'Make it negative',
    zero: 'Find two places where it is 0',
    sides: { ahead: 'ahead', behind: 'behind' },
    ahead: 'The ball is getting nearer.',
    behind: 'The ball is getting further away.',
    level: 'The peg is level with the ball.',
    status: (sum: string, meaning: string) => `${sum}. ${meaning}`,
  },
  shadow: {
    label: 'The shadow of a vector on a line',
    task: 'Light falls straight onto the slanting line. Drag the arrow 𝒂 to make its shadow:',
    whole: 'As long as the arrow',
    none: 'Vanish',
    behind: 'Fall backwards',
    handle: 'The arrow 𝒂',
    status: (length: string, shadow: string) =>
      `The arrow is ${length} long, and its shadow measures ${shadow}.`,
  },
  split: {
    label: 'A move split into two parts',
    task: 'The move is split in two: a purple part at right angles to the wall, and a teal part along it.',
    along: 'Leave only the teal part',
    into: 'Leave only the purple part',
    status: (v: string, across: string, along: string) =>
      `𝒗 = ${v} = ${across} at right angles + ${along} along the wall`,
  },
  stepByStep: (n: Values<'u'>) => ({
    label: 'The shadows of a vector’s two steps',
    task: `This line runs along 𝒖 = ${n.u}. Each step of 𝒂 casts a shadow of its own. How long is that of a single square?`,
    right: 'Set 𝒂 to (1, 0)',
    down: 'Set 𝒂 to (0, 1)',
    handle: 'The arrow 𝒂',
    status: (a: string, across: string, down: string, sum: string) =>
      `𝒂 = ${a}. The step across casts ${across} and the step down casts ${down}. Together: ${sum}.`,
  }),
  exercises: {
    shadow: (n: Values<'a' | 'b' | 'products' | 'length' | 'along'>) => ({
      question: `How long is the shadow of 𝒂 = ${n.a} on the line of 𝒃 = ${n.b}?`,
      label: 'Shadow',
      undivided: 'That is 𝒂 · 𝒃. But 𝒃 is no unit vector, so divide by its length.',
      fraction: 'That is the shadow as a fraction of 𝒃. Divide by |𝒃| once, not twice.',
      swapped:
        'That is the shadow of 𝒃 on 𝒂. Divide by the length of the vector that the shadow falls on.',
      sign: 'Mind the sign: the second product is negative.',
      hint: 'Multiply x by x and y by y, add, and divide by |𝒃|.',
      unit: 'squares',
      explanation: `𝒂 · 𝒃 = ${n.products}, and |𝒃| = ${n.length}, so the shadow is ${n.along} long.`,
    }),
    nearer: (n: Values<'from' | 'move' | 'peg' | 'd' | 'products'>) => ({
      question: `A ball at ${n.from} sets off along 𝒗 = ${n.move}. There is a peg at ${n.peg}. At first, is the ball getting nearer to it?`,
      choices: {
        nearer: [
          'Nearer',
          'It does move right, towards the peg’s side. But it also moves up. Work out 𝒅 · 𝒗, where 𝒅 is the peg minus the ball.',
        ],
        level: ['Neither', 'It is close to a right angle, but the dot product is not quite 0.'],
        further: ['Further away', 'Work out 𝒅 · 𝒗, and look at its sign.'],
      },
      explanation: `𝒅 = ${n.d}, so 𝒅 · 𝒗 = ${n.products}. The peg is just behind the dashed line.`,
    }),
    place: (n: Values<'move' | 'along' | 'left' | 'sum'>) => ({
      question: `The ball is at (0, 0), and 𝒗 = ${n.move}. Put the peg ${n.along} along the move and ${n.left} to its left.`,
      along: (along: string) =>
        `The peg’s shadow on the move is ${along}. Measure along the arrow, not along the grid.`,
      side: 'The shadow is right, but the peg is not on the left. Face along the arrow: its left is up the screen.',
      across: (left: string) =>
        `The shadow is right, but the peg is ${left} to the left. Move it at right angles to 𝒗, and the shadow will stay.`,
      explanation: `Go ${n.along} along the unit vector, and then ${n.left} along its left normal: ${n.sum}.`,
    }),
  },
};
