import type { Values } from '../../../parts/catalogue.ts';

export type Words = typeof words;

export const words = {
  skid: {
    label: 'A ball skids along a floor until it rolls',
    task: 'A solid ball sets off at 70 px/s. Press Play and watch its slip shrink. Then give it some spin to start with. Below zero is backspin.',
    handle: 'The rim’s speed at the start',
    rim: (speed: string) => `Rim speed ωr = ${speed} px/s`,
    slip: 'slip',
    roll: 'Make it lose no speed',
    stop: 'Make it stop',
    back: 'Make it come back',
    status: (slip: string, speed: string) =>
      `It starts with a slip of ${slip} px/s, and ends with a velocity of ${speed} px/s.`,
  },
  race: {
    label: 'Two balls roll down equal slopes',
    task: 'The orange ball is solid. Slide β to move the purple one’s mass in from its rim. The dashed circles show them after 3 s.',
    handle: 'β of the purple ball',
    shapes: { 0.4: '(a solid ball)', 0.5: '(a disc)', 1: '(a hoop)' },
    tie: 'Make it a dead heat',
    win: 'Make purple win',
    status: (a: string, b: string) => `In 3 s, orange rolls ${a} px and purple rolls ${b} px.`,
  },
  shot: {
    label: 'A pool shot, seen from above',
    handle: 'The cut angle',
    cut: (deg: number) => `Cut angle θ = ${deg}°`,
    status: (a: string, b: string, sum: string) =>
      `A turns ${a}° from the dotted line, and B leaves at ${b}° to it. They part at ${sum}°.`,
  },
  sliding: {
    task: 'A slides into B with no spin. Change the cut angle, and watch the angle between their paths.',
    goals: ['Send both off at the same angle', 'Turn A by 70°'],
  },
  rolling: {
    task: 'Now A is rolling on cloth when it hits. Watch its path bend just afterwards. How far can you turn it?',
    goals: ['Turn A by less than 15°', 'Turn A by more than 33°'],
  },
  exercises: {
    skid: (n: Values<'speed' | 'beta' | 'answer'>) => ({
      question: `A ball is sent sliding at ${n.speed} px/s with no spin, and its β is ${n.beta}. How fast is it going once it rolls?`,
      lost: 'That is the speed that it loses. How much is left?',
      energy: 'You kept the kinetic energy. But a skid turns some of that into heat.',
      same: 'Friction has to slow the ball in order to spin it up.',
      hint: 'With no spin at the start, divide the speed by 1 + β.',
      explanation: `It rolls at ${n.speed} / (1 + ${n.beta}) = ${n.answer} px/s, however rough the floor is.`,
    }),
    marble: {
      question: 'A big steel ball races a small one. Both are solid, and both roll. Which wins?',
      choices: {
        big: [
          'The big one',
          'Gravity pulls it harder, but it has just as much more mass to get moving.',
        ],
        small: [
          'The small one',
          'It has to spin faster, but its rim goes no faster than the big one’s.',
        ],
        tie: ['Neither'],
      },
      explanation:
        'The acceleration depends on β alone, and every solid ball has the same β. Mass and size make no difference.',
    },
    stun: (n: Values<'cut' | 'answer'>) => ({
      question: `A slides into B with no spin, and B leaves at ${n.cut}° to the dotted line. At what angle to that line does A leave?`,
      mirror: 'That is B’s angle. The two are equal only when both are 45°.',
      between: 'That is the angle between the two paths. Part of it is on B’s side of the line.',
      hint: 'The two paths make a right angle, with the dotted line between them.',
      explanation: `The paths make a right angle, so A’s share is 90 − ${n.cut} = ${n.answer} degrees.`,
    }),
  },
};
