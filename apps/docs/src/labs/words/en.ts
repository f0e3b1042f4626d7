import type { LabName } from '@carom/react';
import type { EXPECTED } from '../labs.ts';

export type Words = typeof words;

export type LabWords = {
  readonly [Name in LabName]: {
    readonly title: string;
    readonly question: string;
    readonly steps: readonly string[];
    readonly expected: (
      results: (typeof EXPECTED)[Name],
      n: (value: number, digits?: number) => string,
    ) => string;
  };
};

const labs: LabWords = {
  carts: {
    title: 'Carts and momentum',
    question: 'What stays the same when two carts collide?',
    steps: [
      'Predict which way cart A will go after it hits B. Then press Next impact.',
      'In the table, compare each total before and after.',
      'Set the restitution to 0 and do it again. Which total has changed?',
      'Try other masses, and watch the cross that marks the centre of mass.',
      'Play on until a cart meets an end stop. Why does the total momentum change now?',
    ],
    expected: (r, n) =>
      `A leaves at ${n(r.a)} m/s and B at ${n(r.b)} m/s, after an impulse of ${n(r.impulse)} kg·m/s. The total momentum is ${n(r.momentum)} kg·m/s before and after, and no energy is lost. At restitution 0 both go on at ${n(r.together)} m/s with the same total momentum, and ${n(r.lost)} J is lost. An end stop is outside the pair, so its impulse changes their total.`,
  },
  glancing: {
    title: 'A glancing collision',
    question: 'At what angle do two equal pucks part?',
    steps: [
      'Play, and pause about a second after the impact.',
      'Drag the protractor’s vertex to a flash of A after the impact, and one arm to a later flash. Drag the other arm to the right of the vertex, where it snaps level, and read A’s direction. Do the same for B.',
      'Look at the momenta laid tip to tail. What kind of triangle do they make?',
      'Change A’s starting y, and add the two angles again. Then make B heavier, or lower the restitution.',
    ],
    expected: (r, n) =>
      `A leaves ${n(r.aDeg)}° above its old line at ${n(r.a)} m/s, and B ${n(r.bDeg)}° below it at ${n(r.b)} m/s. The angles add up to 90° for any glancing blow, since momentum makes a triangle of the velocities and energy makes it obey Pythagoras. A heavier B widens the angle, and a loss of energy narrows it.`,
  },
  bounce: {
    title: 'Measuring g and restitution',
    question: 'What can one bouncing ball tell you about gravity, and about itself?',
    steps: [
      'Press Next impact. From the drop of 2 m and the time, work out g = 2h/t².',
      'Divide the vertical speed after the impact by that before it. This is the restitution e.',
      'Play on. Press on the graph of y at the top of the first bounce, and check that its height is e² times the drop.',
      'Find g again from the slope of the graph of velocity. Download the run as CSV to fit a line to it.',
    ],
    expected: (r, n) =>
      `The ball lands after ${n(r.time)} s, so g = ${n(r.g)} m/s². It arrives at ${n(r.down)} m/s and leaves at ${n(r.up)} m/s, so e = ${n(r.e)}. The first bounce is ${n(r.peak)} m high. Every sloping part of the graph of velocity has the slope −${n(r.g)} m/s².`,
  },
  race: {
    title: 'A race down a slope',
    question: 'A sphere (A), a disc (B) and a hoop (C) roll down equal slopes. Which wins?',
    steps: [
      'Predict the order. Each rolls 2.5 m and drops 0.7 m.',
      'Play, and read each time in the table of sensors.',
      'Go back to about 1.5 s on the timeline. Where has the energy of height gone?',
      'Press Measure and tick Values. For each racer, divide its spin energy by the sum of its kinetic and spin energies.',
      'Make the hoop five times as heavy, and race again. Then set the friction to 0.',
    ],
    expected: (r, n) =>
      `The sphere takes ${n(r.sphere)} s, the disc ${n(r.disc)} s and the hoop ${n(r.hoop)} s. They put 2/7, 1/3 and 1/2 of their kinetic energy into spin. Rolling makes no heat, and mass makes no difference. With no friction nothing turns, and all three take ${n(r.sliding)} s.`,
  },
  loop: {
    title: 'The loop',
    question: 'From how high must a ball start to stay on the track all the way round?',
    steps: [
      'The ball slides with no friction, and y is its height above the bottom of the loop. The top is at y = 0.8 m. Predict the least starting height.',
      'Play. Then press on the graph at y = 0.8 m, and read the speed there.',
      'Start from y = 0.8 m. The ball has the energy to reach the top. Does it?',
      'Find the least height at which the count of impacts stays 0. Does the mass matter?',
    ],
    expected: (r, n) =>
      `From 1.2 m the ball passes the top at ${n(r.top)} m/s. From 0.8 m it leaves the track at y = ${n(r.leaves, 3)} m and falls. The least height is ${n(r.least)} m, or 2.5 times the radius of ${n(r.radius)} m, whatever the mass: at the top it needs v² = gR.`,
  },
  gas: {
    title: 'A gas under a piston',
    question: 'How does the pressure of a gas depend on its room?',
    steps: [
      'Play for 20 s, and note the mean pressure on the left wall. The gas fills 1 m by 0.5 m.',
      'Move the piston’s centre to 0.52 m, which halves the area, and measure again.',
      'Multiply each pressure by its area, and compare with the kinetic energy on the graph.',
      'Put the piston back at 1.02 m, and give it a velocity of −0.04 m/s. What is the energy after 10 s, and where did it come from?',
    ],
    expected: (r, n) =>
      `The pressure is about ${n(r.wide, 2)} N/m, and about ${n(r.narrow, 2)} N/m in half the area. Pressure × area is the kinetic energy, ${n(r.energy, 2)} J, as for any ideal gas in two dimensions. With only 100 balls, a reading may be 5% off. Squeezing the gas to 0.6 m raises its energy to about ${n(r.squeezed, 2)} J: the piston does work on each ball that it meets.`,
  },
};

export const words = {
  open: 'Open the lab',
  show: 'Show',
  edit: 'Edit and export',
  expected: 'Expected results',
  labs,
};
