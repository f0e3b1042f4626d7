import type { Values } from '../../../parts/catalogue.ts';

export type Words = typeof words;

export const words = {
  angles: (n: Values<'arcRadius'>) => ({
    label: 'From an angle to a point',
    task: 'Turn the point round the centre. Watch how far right and how far down it is.',
    goals: { below: 'Put it straight below 𝒄', negative: 'Make both numbers negative' },
    handle: 'Angle of the point',
    status: (deg: string, offset: string) =>
      `θ = ${deg}° and R = ${n.arcRadius} px. The point is at 𝒄 + ${offset}.`,
  }),
  chord: {
    label: 'The chord test',
    task: 'Carry the purple point 𝒒 round the ring and watch the dot product. Move 𝑨 and 𝑩 too.',
    goals: { negative: 'Make it negative', zero: 'Make it zero' },
    handle: 'Angle of the contact 𝒒',
    positive: '𝒒 is on the arc’s side of the chord. The wall is there.',
    zero: '𝒒 is on the chord’s line, at the very end of the arc.',
    negative: '𝒒 is on the far side of the chord, in the gap.',
    status: (side: string, meaning: string) => `(𝒒 − 𝑨) · 𝒌 = ${side}: ${meaning}`,
  },
  outside: {
    label: 'A ball against the outside of a ring',
    task: 'The ball stops as if the ring were whole. Aim it, and see how 𝒄, 𝒒 and 𝒑₃ line up.',
    goals: { air: 'Stop it against thin air', miss: 'Miss the ring altogether' },
    wall: (t: string) => `The ball meets the ring at t = ${t}, and there is a wall at 𝒒.`,
    air: (t: string) => `The ball meets the ring at t = ${t}, but 𝒒 is in the gap. This is no hit.`,
    miss: 'The ball does not meet the ring in this frame.',
  },
  wrap: {
    label: 'Comparing angles',
    task: 'The test “start ≤ θ ≤ end” says whether 𝒒 is on the arc. Drag the ends, and catch it lying.',
    goals: { gap: 'Leave 𝒒 in the gap', fooled: 'Make the test wrong' },
    says: (test: string, yes: boolean) => `${test} is ${yes ? 'true' : 'false'}`,
    start: 'start',
    end: 'end',
    on: ', and 𝒒 is on the arc.',
    off: ', and 𝒒 is in the gap.',
    fooled: ', but 𝒒 is on the arc. The test is wrong!',
  },
  exercises: {
    span: (n: Values<'startDeg' | 'endDeg' | 'toFullTurn' | 'spanDeg'>) => ({
      question: `An arc starts at ${n.startDeg}° and ends at ${n.endDeg}°. How many degrees does it span?`,
      negative:
        'That is end − start, but a span is never negative. The arc passes 0°, so add a full turn.',
      gap: 'That is the gap. The arc runs from its start towards growing angles, up through 360°.',
      sum: 'You added the two angles. Count from the start up to 360°, and then on from 0°.',
      hint: 'Count from the start up to 360°, and then on from 0° to the end.',
      explanation: `It takes ${n.toFullTurn}° to reach 360°, and ${n.endDeg}° more to reach the end: ${n.spanDeg}° in all.`,
    }),
    side: (n: Values<'A' | 'B' | 'chord' | 'q' | 'nc' | 'product'>) => ({
      question: `An arc runs from 𝑨 = ${n.A} to 𝑩 = ${n.B}, and its chord is ${n.chord} px long. A ball meets the ring at 𝒒 = ${n.q}. What does the chord test give?`,
      right:
        'The size is right, but you took the normal on the right. The left normal of (x, y) is (y, −x).',
      long: 'The sign is right, and it is all that the test needs. For this number, scale 𝒌 to length 1.',
      along:
        'That is how far 𝒒 lies along the chord. Turn the chord a quarter turn to the left first.',
      centre: 'You used 𝒒 itself, which is measured from the centre. Measure from 𝑨: use 𝒒 − 𝑨.',
      hint: 'Find 𝑩 − 𝑨, turn it to (y, −x), divide by its length, and take the dot product with 𝒒 − 𝑨.',
      explanation: `𝒌 = ${n.nc}, so the test gives ${n.product}. It is negative: 𝒒 is in the gap.`,
    }),
    shield: {
      question:
        'This short arc is a shield. Turn it so that the ball hits its outside, and not one of its ends.',
      handle: 'Angle of the shield',
      end: 'The ball catches an end. It first touches the ring at 𝒒, on the line from 𝒄 to 𝒑₃, and not where its arrow crosses.',
      miss: 'The ball passes the shield by. Where does it first touch the dashed ring?',

      explanation:
        'The shield must cover 𝒒, which lies on the line from the centre to 𝒑₃. For a large ball that is well off its path.',
    },
  },
};
