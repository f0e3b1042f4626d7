// The ready labs: how each is shown, and its expected results, worked out from its scene by the textbook.
import { BALL_QUANTITIES, numberAt, totalOf } from '@carom/core';
import { LAB_SCENES, type LabName } from '@carom/react';
import { PLAIN_LOOK, type Look } from '../playground/state/look.ts';

const running = (look: Partial<Look>): Look => ({
  ...PLAIN_LOOK,
  mode: 'simulation',
  theme: 'system',
  locked: true,
  ...look,
});

export const LOOKS: Readonly<Record<LabName, Look>> = {
  carts: running({
    show: ['velocities', 'impact', 'graphs', 'momenta', 'centerOfMass'],
    sliders: [
      'balls.0.mass:0.5:5:0.1',
      'balls.1.mass:0.5:5:0.1',
      'balls.0.velocity.x:0.5:3:0.1',
      'restitution:0:1:0.05',
    ],
    graphs: ['px'],
  }),
  glancing: running({
    show: ['values', 'momenta', 'strobe', 'protractor'],
    sliders: ['balls.0.center.y:0:0.19:0.01', 'balls.1.mass:0.1:1:0.05', 'restitution:0:1:0.05'],
    strobeSeconds: 0.25,
    protractor: [-1, -0.7, -0.5, -0.7, -0.7, -0.3],
  }),
  bounce: running({
    show: ['impact', 'graphs', 'strobe'],
    sliders: ['balls.0.center.y:0.5:2:0.1', 'restitution:0.3:1:0.05'],
    graphs: ['y', 'vy'],
    strobeSeconds: 0.1,
  }),
  race: running({
    show: ['graphs', 'energyBars', 'strobe', 'counters'],
    sliders: ['balls.2.mass:0.5:5:0.5', 'friction:0:1:0.05'],
    graphs: ['speed'],
    strobeSeconds: 0.25,
    speed: 0.5,
  }),
  loop: running({
    show: ['trails', 'graphs', 'energyBars', 'strobe'],
    sliders: ['balls.0.center.y:0.6:1.4:0.02', 'balls.0.mass:0.1:1:0.1'],
    graphs: ['speed:y'],
    strobeSeconds: 0.05,
    speed: 0.5,
  }),
  gas: running({
    show: ['pressure', 'graphs'],
    sliders: ['outlines.piston.center.x:0.52:1.02:0.05', 'outlines.piston.velocity.x:-0.04:0:0.01'],
    graphs: ['kineticEnergy@total'],
  }),
};

const read = (lab: LabName, path: string): number => numberAt(LAB_SCENES[lab], path);
const DEGREES = 180 / Math.PI;

function carts(): Record<'momentum' | 'a' | 'b' | 'impulse' | 'together' | 'lost', number> {
  const [a, b, speed] = [
    read('carts', 'balls.0.mass'),
    read('carts', 'balls.1.mass'),
    read('carts', 'balls.0.velocity.x'),
  ];
  const together = (a * speed) / (a + b);
  return {
    momentum: a * speed,
    a: 2 * together - speed,
    b: 2 * together,
    impulse: 2 * b * together,
    together,
    lost: (b * together * speed) / 2,
  };
}

function glancing(): Record<'aDeg' | 'bDeg' | 'a' | 'b', number> {
  const angle = Math.asin(
    read('glancing', 'balls.0.center.y') / (2 * read('glancing', 'balls.0.radius')),
  );
  const speed = read('glancing', 'balls.0.velocity.x');
  return {
    aDeg: 90 - angle * DEGREES,
    bDeg: angle * DEGREES,
    a: speed * Math.sin(angle),
    b: speed * Math.cos(angle),
  };
}

function bounce(): Record<'g' | 'e' | 'time' | 'down' | 'up' | 'peak', number> {
  const [g, e, height] = [
    -read('bounce', 'gravity.y'),
    read('bounce', 'restitution'),
    read('bounce', 'balls.0.center.y'),
  ];
  const down = Math.sqrt(2 * g * height);
  return { g, e, time: down / g, down, up: e * down, peak: e * e * height };
}

function race(): Record<'sphere' | 'disc' | 'hoop' | 'sliding', number> {
  const [length, sine] = [2.5, 7 / 25];
  const time = (inertia: number): number =>
    Math.sqrt((2 * length * (1 + inertia)) / (-read('race', 'gravity.y') * sine));
  const of = (ball: number): number => time(read('race', `balls.${ball}.inertia`));
  return { sphere: of(0), disc: of(1), hoop: of(2), sliding: time(0) };
}

function loop(): Record<'radius' | 'least' | 'top' | 'leaves', number> {
  const radius = read('loop', 'obstacles.3.radius') - read('loop', 'balls.0.radius');
  const drop = read('loop', 'balls.0.center.y') - 2 * radius;
  return {
    radius,
    least: 2.5 * radius,
    top: Math.sqrt(-2 * read('loop', 'gravity.y') * drop),
    leaves: (5 * radius) / 3,
  };
}

// In two dimensions an ideal gas has pressure × area = kinetic energy, and slow squeezing keeps energy × area.
function gas(): Record<'energy' | 'wide' | 'narrow' | 'squeezed', number> {
  const energy = totalOf(BALL_QUANTITIES.kineticEnergy, LAB_SCENES.gas.balls);
  const height = read('gas', 'obstacles.0.end.y');
  return { energy, wide: energy / height, narrow: energy / (height * 0.5), squeezed: energy / 0.6 };
}

export const EXPECTED = {
  carts: carts(),
  glancing: glancing(),
  bounce: bounce(),
  race: race(),
  loop: loop(),
  gas: gas(),
};
