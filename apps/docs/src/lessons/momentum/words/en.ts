import type { Values } from '../../../parts/catalogue.ts';

export type Words = typeof words;

export const words = {
  bars: { momentum: 'Momentum', energy: 'Energy', before: 'before:', after: 'after:' },
  kept: {
    label: 'Momentum and energy before and after a collision',
    task: 'An orange ball of 1 kg hits a purple one of 2 kg at 60 px/s. Each ball’s bar starts where the last one ends. Slide e. Which total can you not change?',
    handle: 'Restitution',
    all: 'Keep all the energy',
    half: 'Keep exactly half',
    least: 'Lose as much as you can',
    status: (momentum: string, share: string) =>
      `Afterwards the momentum is ${momentum} kg·px/s, and ${share}% of the energy is left.`,
  },
  camera: {
    label: 'The same collision, filmed by a moving camera',
    task: 'Here e is 1, and the cross is the centre of mass. Slide the camera’s speed, and press Play to see its film.',
    handle: 'The camera’s speed',
    speed: (speed: number) => `The camera moves right at ${speed} px/s`,
    equal: 'Make the balls come in equally fast',
    zero: 'Make the total momentum zero',
    status: ([a, b, nextA, nextB]: readonly string[]) =>
      `On film, orange goes from ${a} to ${nextA} px/s, and purple from ${b} to ${nextB} px/s.`,
  },
  count: {
    label: 'A light ball between a wall and a heavy ball',
    task: 'The purple ball has mass 1 kg, and no energy is lost. Make the orange one heavier, and read the number of hits, with the wall’s included.',
    handle: 'The mass of the orange ball',
    mass: (mass: number) => `Mass of the orange ball: ${mass.toLocaleString('en')} kg`,
    goal: (mass: number) => `Try ${mass.toLocaleString('en')} kg`,
    status: (hits: number) => `${hits} hits in all.`,
  },
  wheel: {
    label: 'The two velocities as a point that steps round a circle',
    task: 'The dot shows both velocities at once. Press Play and watch it jump at each hit. Then change the mass.',
    handle: 'The mass of the orange ball',
    heavy: 'orange',
    light: 'purple',
    square: 'Make each step a quarter turn',
    twelve: 'Get exactly 12 hits',
    status: (step: string, hits: number) =>
      `Each step is ${step}° of the circle, and ${hits} steps fit.`,
  },
  exercises: {
    stick: (n: Values<'a' | 'b' | 'right' | 'left' | 'momentum' | 'answer'>) => ({
      question: `A clay ball of ${n.a} kg moves right at ${n.right} px/s. It meets one of ${n.b} kg that moves left at ${n.left} px/s, and they go on together. How fast?`,
      sign: 'You added the two momenta as if both pointed right. The one to the left is negative.',
      average: 'That is the plain average of the velocities. The heavier ball counts for more.',
      undivided: 'That is the total momentum. Divide it by the mass that now carries it.',
      hint: 'Add up mass × velocity, with left as negative, and divide by the total mass.',
      explanation: `The momentum is ${n.a} × ${n.right} − ${n.b} × ${n.left} = ${n.momentum}, before and after. Both balls share it, so the speed is ${n.momentum} / (${n.a} + ${n.b}) = ${n.answer} px/s.`,
    }),
    lost: (n: Values<'a' | 'b' | 'speed' | 'before' | 'after' | 'together' | 'answer'>) => ({
      question: `A clay ball of ${n.a} kg moves at ${n.speed} px/s into one of ${n.b} kg at rest, and they go on together. How much kinetic energy is lost?`,
      left: 'That is the energy that is left. How much has gone?',
      all: 'That is all of it. The balls still move, so they keep some.',
      half: 'You left out the half. Kinetic energy is half of mass × speed².',
      hint: 'Use momentum to find their speed afterwards. Then compare the energy before and after.',
      explanation: `Momentum gives a shared speed of ${n.together} px/s. The energy falls from ${n.before} to ${n.after}, so the loss is ${n.before} − ${n.after} = ${n.answer} kg·px²/s².`,
    }),
    cradle: {
      question:
        'Two balls run into a row of three. All have the same mass, and e is 1. What is moving afterwards?',
      choices: {
        1: [
          'One ball, twice as fast',
          'That keeps the momentum, but it doubles the energy. Where would that come from?',
        ],
        2: ['Two balls, just as fast'],
        5: [
          'All five, slowly',
          'That can keep the momentum, but it loses most of the energy, as clay would.',
        ],
      },
      explanation:
        'All three outcomes can keep the momentum. Only two balls at the same speed keep the energy too.',
    },
  },
};
