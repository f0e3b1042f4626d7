import { type Scene, type SceneBall, type Surface } from '@carom/core';
import { ACTIVITY_LIMITS } from '../format/limits.ts';
import { ballIndex } from '../format/things.ts';
import type { Measure, NumberAsk, PlaceAsk, Response } from '../format/types.ts';
import { orFlaw } from '../solve/flaw.ts';
import { measure, quantityOf } from '../solve/measures.ts';
import { momentOf, type Moment } from '../solve/moment.ts';
import { Budget } from '../solve/budget.ts';

/** A known mistake, which has its own hint. Later releases may add more. */
export type Slip =
  | 'sign'
  | 'negative'
  | 'centers'
  | 'mass'
  | 'restitution'
  | 'gravity'
  | 'friction'
  | 'half'
  | 'radians'
  | 'start'
  | 'other-ball'
  | 'contact-point'
  | 'close';

// Not zero, since a world needs a radius.
const POINT = 1e-6;
const LEAST_EVENTS = 2000;

/** The measures that are never negative, and so have no sign to lose. */
export const SIZES: readonly Measure[] = [
  'time',
  'distance',
  'speed',
  'momentum',
  'impulse',
  'kineticEnergy',
  'totalKineticEnergy',
];

function withSurfaces(scene: Scene, surface: Surface): Scene {
  const reset = <Item>(item: Item): Item => ({ ...item, ...surface });
  const { balls, obstacles, outlines } = scene;
  return reset({
    ...scene,
    balls: balls.map(reset),
    obstacles: obstacles.map(reset),
    outlines: outlines?.map(reset),
  });
}

/** The scenes that a student who slips has in mind. The solver says where each one leads. */
function mistakenScenes(scene: Scene, index: number): [Slip, Scene][] {
  const withBalls = (change: (ball: SceneBall, at: number) => Partial<SceneBall>): Scene => ({
    ...scene,
    balls: scene.balls.map((ball, at) => ({ ...ball, ...change(ball, at) })),
  });
  const shrunk = (isPoint: (at: number) => boolean): Scene =>
    withBalls(({ radius }, at) => ({ radius: isPoint(at) ? radius * POINT : radius }));
  const pegsAsPoints = scene.obstacles.map((one) =>
    one.kind === 'circle' ? { ...one, radius: one.radius * POINT } : one,
  );
  return [
    ['centers', { ...shrunk(() => true), obstacles: pegsAsPoints }],
    ['centers', shrunk((at) => at === index)],
    ['centers', { ...shrunk((at) => at !== index), obstacles: pegsAsPoints }],
    ['mass', withBalls(() => ({ mass: 1 }))],
    ['restitution', withSurfaces(scene, { restitution: 1 })],
    ['gravity', { ...scene, gravity: undefined }],
    ['friction', { ...withSurfaces(scene, { friction: 0, rollingFriction: 0 }), table: undefined }],
  ];
}

function numberSlips({ of }: NumberAsk, moment: Moment, answer: number): [Slip, number][] {
  const { start, starts, balls, impact } = moment;
  const quantity = quantityOf(of);
  const other =
    impact?.thing.kind === 'ball' && balls.find(({ id }) => id === `${impact.thing.index}`);
  const slips: [Slip, number | false][] = [
    ['mass', (quantity === 'momentum' || quantity === 'energy') && answer / (start.mass ?? 1)],
    ['half', quantity === 'energy' && 2 * answer],
    ['radians', (quantity === 'angle' || quantity === 'spin') && (answer * Math.PI) / 180],
    ['start', measure(of, { ...moment, ball: start, balls: starts })],
    [
      'other-ball',
      other
        ? measure(of, { ...moment, ball: other, start: starts[Number(other.id)] ?? start })
        : false,
    ],
  ];
  return slips.filter((slip): slip is [Slip, number] => slip[1] !== false);
}

/** Each slip with the response that it leads to, the likeliest first. Some may equal the answer. */
export function slipsOf(scene: Scene, ask: NumberAsk | PlaceAsk): [Slip, Response][] {
  const responseAt = (moment: Moment): Response =>
    ask.kind === 'number' ? measure(ask.of, moment) : moment.ball.center;
  const budget = new Budget();
  const moment = momentOf(scene, ask, budget);
  // A mistaken scene may never reach the moment, as when nothing slows a ball that is to stop.
  const allowed = LEAST_EVENTS + 2 * (ACTIVITY_LIMITS.events - budget.left);
  const solved = mistakenScenes(scene, ballIndex(scene, ask.ball)).flatMap(
    ([slip, mistaken]): [Slip, Response][] => {
      const other = orFlaw(() => momentOf(mistaken, ask, new Budget(allowed)));
      return typeof other === 'string' ? [] : [[slip, responseAt(other)]];
    },
  );
  if (ask.kind === 'number') {
    const answer = measure(ask.of, moment);
    const signs: [Slip, number][] = SIZES.includes(ask.of) ? [] : [['sign', -answer]];
    return [...signs, ...solved, ...numberSlips(ask, moment, answer)];
  }
  const point = moment.impact?.time === moment.time ? moment.impact.impact?.point : undefined;
  return point ? [...solved, ['contact-point', point]] : solved;
}
