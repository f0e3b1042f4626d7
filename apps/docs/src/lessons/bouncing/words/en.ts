import type { Values } from '../../../parts/catalogue.ts';

export type Words = typeof words;

export const words = {
  drop: {
    label: 'A ball bouncing along a floor',
    task: 'The ball falls from a height of 100 px. Slide e, and watch the top of its first bounce.',
    goal: (height: number) => `Bounce to ${height} px`,
    handle: 'Restitution',
    status: (down: string, up: string, height: string) =>
      `It comes down at ${down} px/s, goes up at ${up} px/s, and climbs to ${height} px.`,
  },
  masses: {
    label: 'Two balls before and after a head-on bounce',
    task: 'A has mass 1 kg, and e is 1. Slide the mass of B. What stays the same about the two speeds afterwards?',
    stop: 'Make A stop dead',
    back: 'Make A come back',
    fast: 'Send B off faster than 20 px/s',
    handle: 'The mass of B',
    mass: (mass: string) => `Mass of B: ${mass} kg`,
    rows: ['before', 'after'],
    status: (a: string, b: string, apart: string) =>
      `Afterwards A moves at ${a} px/s and B at ${b} px/s, so they part at ${apart} px/s.`,
  },
  push: {
    label: 'A wall pushes a ball along its normal',
    task: 'The wall can push only along 𝒏. Drag the green ring to choose how hard.',
    slide: 'Just keep the ball out of the wall',
    mirror: 'Make it leave as fast as it came',
    handle: 'The velocity after the push',
    push: 'push',
    sinks: 'The ball still goes into the wall.',
    slides: 'The ball slides along the wall.',
    leaves: 'The ball leaves the wall.',
    equal: 'The two angles are equal.',
    status: (push: string, before: string, after: string, result: string) =>
      `Push ${push} px/s. Speed ${before} px/s before, ${after} px/s after. ${result}`,
  },
  twoAtOnce: {
    label: 'One ball sent at two that touch',
    task: 'Drag A up and down. The dashed circles show where the three balls end up.',
    lower: 'Hit C first',
    both: 'Hit both at the same moment',
    first: (name: string) => `${name} is hit first.`,
    together: 'Both are hit at once, and A comes straight back.',
    speeds: (result: string, b: string, c: string) =>
      `${result} B leaves at ${b} px/s, and C at ${c} px/s.`,
  },
  exercises: {
    ramp: (n: Values<'v' | 'n' | 'e' | 'closing' | 'push' | 'after'>) => ({
      question: `A ball with 𝒗 = ${n.v} meets a wall whose normal is 𝒏 = ${n.n}, and e is ${n.e}. What is the x part of its velocity afterwards?`,
      elastic:
        'That is the perfect bounce, with a push of 2 × closing. Here the push is (1 + e) × closing.',
      stopped: 'That push only stops the ball sinking. It needs e times as much again to leave.',
      onlyE:
        'You pushed by e × closing. The wall must first cancel the approach, so the push is (1 + e) × closing.',
      whole: 'You scaled the whole reflected velocity by e. The part along the wall is not slowed.',
      sign: 'You pushed the ball into the wall. The closing speed is −𝒗 · 𝒏, which is positive.',
      flipped: 'Flipping x works only for an upright wall. This one pushes along 𝒏.',
      hint: 'Find closing = −𝒗 · 𝒏, then add (1 + e) × closing × 𝒏 to 𝒗.',
      explanation: `closing = ${n.closing}, so the push is ${n.push} px/s, and 𝒗′ = 𝒗 + ${n.push}𝒏 = ${n.after} px/s.`,
    }),
    heavy: (n: Values<'mass' | 'speed' | 'a' | 'b'>) => ({
      question: `A is ${n.mass} times as heavy as B, and runs into it at ${n.speed} px/s. With e = 1, about how fast does B leave?`,
      same: 'Then they would travel on together, as they do at e = 0. At e = 1 they must part.',
      all: 'That would take all of A’s momentum. But they part only as fast as they closed.',
      explanation: `A hardly notices, and goes on at ${n.a} px/s. They part at ${n.speed} px/s, so B leaves at ${n.b} px/s. No mass can make it more than double.`,
    }),
    pot: {
      question: 'Drag the ring to aim A, so that B heads into the pocket. The masses are equal.',
      handle: 'Where A aims',
      pocket: 'pocket',
      miss: 'A misses B altogether. Aim closer to it.',
      low: 'B passes below the pocket. It leaves along the line of the centres, so strike it lower down.',
      high: 'B passes above the pocket. You cut it too thin, so aim nearer its centre.',
      explanation:
        'B is pushed along the line of the centres, so A must arrive on the side away from the pocket. A loses all its speed along that line, and leaves at a right angle to B.',
    },
  },
};
