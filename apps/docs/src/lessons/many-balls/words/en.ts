import type { Values } from '../../../parts/catalogue.ts';

export type Words = typeof words;

export const words = {
  cells: (n: Values<'othersLength' | 'diameter'>) => ({
    label: 'A grid that finds a ball’s neighbours',
    task: 'The orange ball tests only the balls whose centres are in the nine shaded cells. Shrink the cells.',
    least: 'Find the smallest cell that misses nothing',
    miss: 'Overlook the ball that it is touching',
    handle: 'The width of a cell',
    size: (size: number) => `Cell width: ${size} px`,
    tested: (count: number) => `It tests ${count} of the ${n.othersLength} other balls.`,
    missed: (size: number) =>
      `It overlooks a ball that it is touching. A ball is ${n.diameter} px wide, and a cell only ${size} px.`,
  }),
  spoiler: {
    label: 'A forecast for two balls, and a third that may spoil it',
    task: 'The grey circles show where A and B are forecast to meet. Drag the green ring to steer C.',
    spoil: 'Make the forecast come out wrong',
    late: 'Hit A or B, but too late to spoil it',
    handle: 'The velocity of C',
    at: (time: string) => `${time} s`,
    entry: (name: string, time: string, happens: boolean) =>
      `${name} at ${time} s ${happens ? 'comes true' : 'never happens'}.`,
    gap: ' ',
  },
  squeeze: {
    label: 'A light ball between a wall and a heavy one',
    task: 'Press Play and count the impacts. Then make the right-hand ball heavier, and play again.',
    goal: 'Get more than 3,000 impacts',
    handle: 'How many times heavier the right-hand ball is',
    mass: (mass: string) => `Mass × ${mass}`,
    status: (count: number, busiest: number) =>
      `This run has ${count} impacts. At 60 frames a second, the busiest frame holds ${busiest}.`,
  },
  stale: {
    label: 'One forecast for each pair of balls',
    task: 'Each line is a pair. A and B have just bounced, so the gold pairs need a new forecast. Add balls.',
    half: 'Make at most half the lines gold',
    quarter: 'Make at most a quarter gold',
    handle: 'The number of balls',
    count: (count: number) => `${count} balls`,
    status: (stale: number, all: number, share: string) =>
      `${stale} of ${all} pairs need a new forecast: ${share}%.`,
  },
  timeline: (n: Values<'tableSeconds' | 'tableEventsLength'>) => ({
    label: 'Three balls on a table, and the times of their events',
    task: 'Drag the time along. Each tick is an event, and the dashes lead to the next one.',
    pair: 'Stop where two balls meet',
    wall: 'Stop where a ball meets a wall',
    end: 'Run to the end',
    handle: 'Time',
    at: (time: string) => `${time} s`,
    meets: (a: string, b: string) => `${a} meets ${b}. No other ball changes course.`,
    bounces: (a: string) => `${a} meets a wall. No other ball changes course.`,
    quiet: (time: string) => `Every ball goes straight on until ${time} s.`,
    over: `${n.tableSeconds} seconds took ${n.tableEventsLength} events.`,
  }),
  exercises: {
    second: (
      n: Values<
        'aRadius' | 'apart' | 'further' | 'speedA' | 'speedC' | 'first' | 'gap' | 'closing' | 'wait'
      >,
    ) => ({
      question: `Three equal balls of radius ${n.aRadius} px lie in a row, with centres ${n.apart} px and ${n.further} px apart. A moves right at ${n.speedA} px/s, B is at rest, C moves left at ${n.speedC} px/s, and e is 1. At what time is the second impact?`,
      unit: 's',
      first: 'That is the first impact, of A with B. What happens after it?',
      stale: 'That was the forecast for B and C while B was at rest. It went stale when A hit B.',
      wait: 'That is the wait between the two impacts. Add the time of the first.',
      frozen: 'C was moving before the first impact too. Move every ball up to that moment.',
      hint: 'Find the first impact, and move all three balls to it. A hands its whole velocity to B. Then forecast again.',
      explanation: `A hits B at ${n.first} s and stops. The gap from B to C is then ${n.gap} px, and closes at ${n.closing} px/s. That takes ${n.wait} s more.`,
    }),
    survivor: (n: Values<'opener' | 'time'>) => ({
      question: `The first event here is ${n.opener}, at ${n.time} s. Which of these forecasts can be kept after it, without being worked out again?`,
      all: 'None of them',
      a: 'A has a new velocity, so every forecast with A in it is stale, even one that said “never”.',
      b: 'B was at rest and now moves. It may hit a ball that it would have missed.',
      none: 'That is safe, but wasteful. Two of the balls are moving exactly as they were.',
      explanation:
        'Neither C nor D has changed course, so their forecast stands. It is still only a forecast: a new one may yet come before it.',
    }),
    rest: (n: Values<'fall' | 'e' | 'hop' | 'ratio' | 'hops' | 'total'>) => ({
      question: `A dropped ball first lands after ${n.fall} s. With e = ${n.e}, its first hop lasts ${n.hop} s, and each hop lasts e times as long as the one before. How long after the drop is the bouncing over?`,
      unit: 's',
      hops: 'That is the hops alone. Add the first fall.',
      squared: 'The heights shrink by e², but the times only by e.',
      short: 'That counts the fall and only two hops. Keep adding: what does the sum close in on?',
      hint: 'The hops last the first hop’s time × (1 + e + e² + …), and that sum closes in on 1 / (1 − e). Then add the fall.',
      explanation: `The hops add up to ${n.hop} / (1 − ${n.ratio}) = ${n.hops} s. On paper, infinitely many events fit into the first ${n.total} s.`,
    }),
  },
};
