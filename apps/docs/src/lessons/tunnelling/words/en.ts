import type { Values } from '../../../parts/catalogue.ts';

export type Words = typeof words;

export const words = {
  frames: {
    label: 'A ball, frame by frame',
    task: 'Each circle is one frame. Drag the green ring to change the speed.',
    goal: 'Get through the peg unnoticed',
    caught: (frame: number) => `Caught: in frame ${frame} the ball overlaps the peg.`,
    through: 'No frame shows an overlap. The ball has gone straight through the peg.',
  },
  glancing: (n: Values<'steady'>) => ({
    label: 'A slow ball that clips the edge of a peg',
    task: `At ${n.steady} px a frame, this ball cannot jump the peg head on. Pull the peg down, and watch the window.`,
    goal: 'Keep the peg in the way, but unseen',
    caught: (width: string) => `Caught. The window is ${width} px wide.`,
    through: (width: string) =>
      `The window is only ${width} px wide. The ball cuts through the peg, and no frame sees it.`,
    clear: 'The peg is out of the way, so this is an honest miss.',
  }),
  luck: (n: Values<'fast'>) => ({
    label: 'The same speed from different starts',
    task: `The speed stays at ${n.fast} px a frame. Slide the ball to change only where it starts. When is it caught?`,
    through: 'Get through',
    again: 'Go on until it is caught again',
    strip: ['caught', 'unseen'],
    inside: (frame: number) => `Caught: in frame ${frame} the centre lands in the purple stretch.`,
    over: 'Unseen: the centre jumps over the purple stretch.',
  }),
  moreLooks: (n: Values<'trueT'>) => ({
    label: 'Several overlap tests in one frame',
    task: 'This is one frame of a very fast ball. Turn up the number of looks, one at a time.',
    catch: 'Catch the ball',
    lose: 'Look more often, and lose it again',
    handle: 'Looks in a frame',
    caught: (count: number, t: string, depth: string) =>
      `Looks: ${count}. Caught at t = ${t}, already ${depth} px deep. It first touched at t = ${n.trueT}.`,
    through: (count: number) => `Looks: ${count}. The ball gets through unseen.`,
  }),
  exercises: {
    which: (
      n: Values<
        | 'ballRadius'
        | 'start'
        | 'moveX'
        | 'pegRadius'
        | 'pegCenterX'
        | 'third'
        | 'fourth'
        | 'from'
        | 'to'
      >,
    ) => ({
      question: `A ball of radius ${n.ballRadius} px starts at x = ${n.start} and moves ${n.moveX} px a frame, straight at a peg of radius ${n.pegRadius} px at x = ${n.pegCenterX}. Which frame catches it?`,
      choices: {
        3: [
          'Frame 3',
          `In frame 3 the centre is at ${n.third}. Is that within R + r of the peg’s?`,
        ],
        4: [
          'Frame 4',
          `In frame 4 the centre is at ${n.fourth}. The ball has met the peg by then, but the test asks only whether they overlap now.`,
        ],
        none: ['None', 'List where the centre lands, and compare with the window.'],
      },
      explanation: `The window runs from ${n.from} to ${n.to}, and the centre jumps from ${n.third} to ${n.fourth}.`,
    }),
    limit: (n: Values<'rate' | 'ballRadius' | 'pegRadius' | 'width' | 'speed'>) => ({
      question: `A game runs at ${n.rate} frames a second. Its ball has a radius of ${n.ballRadius} pixels, and its pegs ${n.pegRadius}. From what speed can a ball aimed dead centre get through?`,
      label: 'Speed',
      unit: 'pixels a second',
      frame: 'That is the move in one frame. How many frames are there in a second?',
      half: 'The window stretches R + r on both sides of the peg’s centre.',
      peg: 'That is the peg’s width alone. The ball’s own size widens the window.',
      divided: 'The ball makes that move in every frame, so multiply by the frame rate.',
      hint: 'Find the width of the window. The ball must cover that in a single frame.',
      explanation: `The window is 2 × (${n.pegRadius} + ${n.ballRadius}) = ${n.width} px wide, and ${n.width} × ${n.rate} = ${n.speed}.`,
    }),
    sneak: (n: Values<'fastest' | 'full'>) => ({
      question: `This game limits the ball to ${n.fastest} px a frame, which is less than the head-on window of ${n.full} px. Tunnel anyway: drag the green ring so that the ball cuts through the peg unseen.`,
      wide: 'That misses the peg altogether. The grey band must cut into it.',
      deep: (width: string, speed: string) =>
        `Caught. The window is ${width} px wide and a step is only ${speed} px, so some frame must land in it. Aim nearer the edge.`,
      unlucky: (frame: number) =>
        `The window is narrow enough now, but frame ${frame} lands in it. Change the speed a little.`,
      explanation:
        'Near the edge, the window is narrower than a step, so one frame can fall on each side of it.',
    }),
  },
};
