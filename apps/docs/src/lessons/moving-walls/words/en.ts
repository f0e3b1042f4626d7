import type { Values } from '../../../parts/catalogue.ts';

export type Words = typeof words;

export const words = {
  bat: {
    label: 'A ball meets a moving bat',
    task: 'The ball comes in at 40 px/s, and e is 1. Slide the bat’s velocity. Below zero, the bat backs away.',
    handle: 'The bat’s velocity',
    speed: (speed: string) => `The bat’s velocity: ${speed} px/s`,
    double: 'Double the ball’s speed',
    stop: 'Stop the ball dead',
    status: (closing: string, after: string) =>
      `They close at ${closing} px/s. Afterwards the ball’s velocity is ${after} px/s, counting right as positive.`,
  },
  flipper: {
    label: 'A flipper swings up at a ball',
    task: 'The flipper turns at 0.4 rad/s, and e is 1. The purple arrows show how fast its parts move. Slide the ball along it.',
    handle: 'The ball’s distance from the pivot',
    goal: (speed: number) => `Launch it at ${speed} px/s`,
    status: (wall: string, ball: string) =>
      `Here the flipper moves at ${wall} px/s, and the ball leaves at ${ball} px/s.`,
  },
  piston: {
    label: 'A gas of small balls behind a piston',
    task: 'Choose where the piston stops, and press Play. Watch the balls’ speeds.',
    handle: 'The length of the cylinder at the end',
    length: (from: number, to: number) => `L goes from ${from} px to ${to} px`,
    energy: 'energy',
    warm: 'At least double the energy',
    cool: 'Cool the gas',
    status: (times: string) => `The gas ends with ${times} times the energy that it had.`,
  },
  exercises: {
    bat: (n: Values<'speed' | 'swing' | 'e' | 'closing' | 'parting' | 'answer'>) => ({
      question: `A ball flies at ${n.speed} px/s into a bat that comes to meet it at ${n.swing} px/s, and e is ${n.e}. How fast does the ball leave?`,
      relative: 'That is how fast it leaves the bat. The bat is moving too, so add its speed.',
      elastic: 'That is the perfect bounce. They part only e times as fast as they closed.',
      still: 'You used the ball’s own speed as the closing speed. The bat is closing the gap too.',
      hint: 'Find the closing speed, multiply it by e, and add the bat’s speed.',
      explanation: `They close at ${n.closing} px/s, and part at ${n.e} × ${n.closing} = ${n.parting} px/s. Add the bat’s own speed: ${n.parting} + ${n.swing} = ${n.answer} px/s.`,
    }),
    flipper: (n: Values<'omega' | 'distance' | 'e' | 'wall' | 'answer'>) => ({
      question: `A flipper turns at ${n.omega} rad/s. It strikes a ball at rest ${n.distance} px from its pivot, and e is ${n.e}. How fast does the ball leave?`,
      carried: 'That is the flipper’s speed there. The ball bounces off it, and so goes faster.',
      relative: 'That is how fast the ball leaves the flipper. Add the flipper’s own speed.',
      elastic: 'That is the perfect bounce, with e = 1.',
      hint: 'The flipper’s speed there is ω × d. The ball gets (1 + e) times that.',
      explanation: `The flipper moves at ${n.omega} × ${n.distance} = ${n.wall} px/s there, so the ball leaves at (1 + ${n.e}) × ${n.wall} = ${n.answer} px/s.`,
    }),
    snatch: {
      question:
        'The piston is snatched back faster than any of the balls can fly. What happens to the energy of the gas?',
      choices: {
        cools: [
          'It falls',
          'A ball slows only if it hits the piston as that backs away. Can any catch it?',
        ],
        same: ['It stays the same'],
        warms: ['It rises', 'A ball speeds up only if it hits a wall that is coming towards it.'],
      },
      explanation:
        'No ball reaches the piston while it moves, so none loses energy. It is not the extra room that cools a gas, but the bounces off a wall that backs away.',
    },
  },
};
