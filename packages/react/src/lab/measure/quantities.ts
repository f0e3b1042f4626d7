// Each quantity, once. The table of values, the graphs and the CSV are all made from this.
import { vec, type Dimension, type Scene, type SceneBall, type Vec } from '@carom/core';
import { derivedUnits } from '../../simulation/names.ts';

export type Kind = Dimension | 'momentum' | 'energy' | 'pressure';

/** What a ball's quantities depend on, beside the ball. */
export interface Setting {
  readonly gravity: number;
  readonly heightOf: (point: Vec) => number;
  /** Whether balls roll on a table, and so turn about a level axis too. */
  readonly rolls: boolean;
}

export interface QuantityRule {
  readonly kind: Kind;
  readonly of: (ball: SceneBall, setting: Setting) => number;
  /** By default, the total is the quantity of all the mass, moving with its centre. */
  readonly total?: 'sum' | 'none';
}

type Of = QuantityRule['of'];

export const massOf = ({ mass = 1 }: SceneBall): number => mass;
const speed: Of = ({ velocity }) => vec.length(velocity);
const kinetic: Of = (ball) => (massOf(ball) * vec.dot(ball.velocity, ball.velocity)) / 2;
const potential: Of = (ball, { gravity, heightOf }) =>
  massOf(ball) * gravity * heightOf(ball.center);
const spinning: Of = (ball, { rolls }) => {
  const { radius, spinDegPerSec = 0, inertia = 0.4, turns = true, roll } = ball;
  const rim = (spinDegPerSec * radius * Math.PI) / 180;
  const squares = rim * rim + (rolls && roll ? vec.dot(roll, roll) : 0);
  return turns ? (massOf(ball) * inertia * squares) / 2 : 0;
};
const direction: Of = ({ velocity: { x, y } }) =>
  x || y ? (Math.atan2(y, x) * 180) / Math.PI : NaN;

export const QUANTITY_NAMES = [
  'mass',
  'x',
  'y',
  'height',
  'vx',
  'vy',
  'speed',
  'direction',
  'px',
  'py',
  'momentum',
  'spin',
  'kineticEnergy',
  'spinEnergy',
  'potentialEnergy',
  'energy',
] as const;

export type QuantityName = (typeof QUANTITY_NAMES)[number];

export const QUANTITIES: Readonly<Record<QuantityName, QuantityRule>> = {
  mass: { kind: 'mass', of: massOf },
  x: { kind: 'length', of: ({ center }) => center.x },
  y: { kind: 'length', of: ({ center }) => center.y },
  height: { kind: 'length', of: ({ center }, { heightOf }) => heightOf(center) },
  vx: { kind: 'speed', of: ({ velocity }) => velocity.x },
  vy: { kind: 'speed', of: ({ velocity }) => velocity.y },
  speed: { kind: 'speed', of: speed },
  direction: { kind: 'angle', of: direction },
  px: { kind: 'momentum', of: (ball) => massOf(ball) * ball.velocity.x },
  py: { kind: 'momentum', of: (ball) => massOf(ball) * ball.velocity.y },
  momentum: { kind: 'momentum', of: (ball, setting) => massOf(ball) * speed(ball, setting) },
  spin: { kind: 'angularSpeed', of: ({ spinDegPerSec = 0 }) => spinDegPerSec, total: 'none' },
  kineticEnergy: { kind: 'energy', of: kinetic, total: 'sum' },
  spinEnergy: { kind: 'energy', of: spinning, total: 'sum' },
  potentialEnergy: { kind: 'energy', of: potential },
  energy: {
    kind: 'energy',
    of: (ball, setting) =>
      kinetic(ball, setting) + spinning(ball, setting) + potential(ball, setting),
    total: 'sum',
  },
};

/** The unit of a kind of quantity, or '' if the scene does not say. */
export function unitOf(kind: Kind, scene: Scene): string {
  const { length, mass } = scene.units ?? {};
  const derived = derivedUnits(scene);
  const units: Partial<Record<Kind, string>> = {
    ...{ ...derived, length, mass, time: 's', angle: '°', angularSpeed: '°/s' },
    acceleration: length && `${length}/s²`,
    // In two dimensions, pressure is force to a length.
    pressure: derived.energy === 'J' ? 'N/m' : mass && `${mass}/s²`,
  };
  return units[kind] ?? '';
}

/** The quantities that tell something of this scene: no height without gravity, no spin without any. */
export function tellingQuantities(scene: Scene): QuantityName[] {
  const { balls, obstacles, outlines = [], gravity, table } = scene;
  const falls = Boolean(gravity?.x || gravity?.y);
  const grips = [scene, ...balls, ...obstacles, ...outlines].some(({ friction }) => friction);
  const turns = balls.some(
    (ball) => ball.turns !== false && (grips || ball.spinDegPerSec || table?.rolling !== undefined),
  );
  const needs: Partial<Record<QuantityName, boolean>> = {
    ...{ height: falls, potentialEnergy: falls, spin: turns, spinEnergy: turns },
    energy: falls || turns,
  };
  return QUANTITY_NAMES.filter((name) => needs[name] ?? true);
}
