import type { Values } from '../../../parts/catalogue.ts';

export type Words = typeof words;

export const words = {
  polygon: {
    label: 'Rays from the centre of a polygon',
    task: 'Four tiny balls leave the centre, and each lands beside a corner. A true circle would send them straight back. Add sides.',
    handle: 'The number of sides',
    sides: (sides: number) => `${sides} sides`,
    looks: 'Get within half a pixel of the circle',
    bounces: 'Bounce within 1° of straight back',
    status: (gap: string, error: string) =>
      `The wall is at most ${gap} px from the circle. The bounces are ${error}° off.`,
  },
  joint: {
    label: 'A ball rides from one arc on to another',
    task: 'This ball is clay, so any knock slows it from its 60 px/s. Drag the centre of the purple arc.',
    handle: 'The centre of the second arc',
    smooth: 'Get rid of the corner',
    tight: 'Do it with a radius of 40 px or less',
    status: (kink: string, speed: string) =>
      `The wall turns by ${kink}° at the joint, and the ball ends at ${speed} px/s.`,
  },
  foci: {
    label: 'Twelve rays in an ellipse',
    task: 'Twelve tiny balls leave the ring together, and each goes 250 px. Slide the ring along the table.',
    handle: 'Where the balls start',
    meet: 'Make them all meet, on the right',
    again: 'Make them meet on the left',
    status: (spread: string) => `At the end they are spread over ${spread} px.`,
  },
  fit: {
    label: 'The arcs that stand for an ellipse',
    task: 'The colour changes at each joint. Tighten the tolerance, and watch the far focus sharpen.',
    handle: 'The tolerance',
    tolerance: (size: string) => `Tolerance: ${size} px`,
    sharp: 'Bring the balls within 1 px',
    many: 'Use more than 100 arcs',
    status: (arcs: number, spread: string) =>
      `With ${arcs} arcs, the balls finish spread over ${spread} px.`,
  },
  exercises: {
    flat: (n: Values<'sides' | 'aim' | 'answer'>) => ({
      question: `A tiny ball leaves the centre of a regular polygon with ${n.sides} sides. It is aimed ${n.aim}° away from the middle of a side. By how many degrees does its bounce differ from straight back?`,
      once: 'That is its angle to the normal on the way in. It leaves at that angle on the other side.',
      worst: 'That is the worst case, right beside a corner. This ball lands nearer the middle.',
      hint: 'The side’s normal points the same way as the line from its middle to the centre. Draw the angles in and out.',
      explanation: `It comes in at ${n.aim}° to the normal, and leaves at ${n.aim}° on the other side. So it is off by 2 × ${n.aim} = ${n.answer} degrees.`,
    }),
    bend: (n: Values<'wide' | 'tight' | 'answer'>) => ({
      question: `A track follows an arc of radius ${n.wide} px. With no corner, it goes on along an arc of radius ${n.tight} px that bends the same way. How far apart are the two centres?`,
      opposite:
        'That would be an S-bend, with a centre on each side of the track. Here both are on the same side.',
      square: 'The two radii to the joint do not make a right angle. They lie along one line.',
      hint: 'Both centres are on the normal at the joint. How far along it is each?',
      explanation: `Both centres are in line with the joint, and on the same side of it. So they are ${n.wide} − ${n.tight} = ${n.answer} px apart.`,
    }),
    focus: (n: Values<'length' | 'apart' | 'speed' | 'answer'>) => ({
      question: `An elliptical table is ${n.length} px long, and its foci are ${n.apart} px apart. A tiny ball leaves one focus at ${n.speed} px/s and bounces once. How long does it take to reach the other?`,
      straight: 'That is the straight way from focus to focus. This ball goes by way of the wall.',
      half: 'You used half the table’s length. The two legs add up to all of it.',
      hint: 'You do not need the direction. What do the two legs of the trip add up to?',
      explanation: `Whichever way it sets off, the two legs add up to the table’s length. So it takes ${n.length} / ${n.speed} = ${n.answer} s.`,
    }),
  },
};
