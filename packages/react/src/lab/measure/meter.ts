import { vec, type Scene, type SceneBall, type Vec } from '@carom/core';
import { sceneBounds } from '../../simulation/bounds.ts';
import type { WorldReading } from '../../simulation/naive/types.ts';
import { placeOfBall } from '../../simulation/roster.ts';
import { massOf, QUANTITIES, type Kind, type QuantityName, type Setting } from './quantities.ts';

/** Balls by their places in the starting scene. One that has been absorbed leaves a gap. */
export type Balls = readonly (SceneBall | undefined)[];
/** A ball's place, or all of them together. */
export type Subject = number | 'total';

const ZERO: Vec = { x: 0, y: 0 };
/** A value under this share of its kind's usual size is rounding, and reads as 0. */
const NOISE = 1e-11;

/** All the mass at its centre, moving with it. */
export function centerOfMass(balls: Balls): SceneBall | undefined {
  let [mass, moment, momentum] = [0, ZERO, ZERO];
  for (const ball of balls) {
    if (!ball) continue;
    mass += massOf(ball);
    moment = vec.addScaled(moment, ball.center, massOf(ball));
    momentum = vec.addScaled(momentum, ball.velocity, massOf(ball));
  }
  if (mass === 0) return undefined;
  return {
    mass,
    radius: 0,
    center: vec.scale(moment, 1 / mass),
    velocity: vec.scale(momentum, 1 / mass),
  };
}

/** Reads a run's quantities, in the scene's frame or in one that moves with the centre of mass. */
export class Meter {
  readonly scene: Scene;
  readonly centered: boolean;
  readonly #setting: Setting;
  readonly #origin: Vec;
  readonly #usual: Partial<Record<Kind, number>>;

  constructor(scene: Scene, centered: boolean = false) {
    const { x, y, width, height } = sceneBounds(scene);
    const gravity = vec.length(scene.gravity ?? ZERO);
    const down = gravity > 0 ? vec.unit(scene.gravity ?? ZERO) : { x: 0, y: scene.yUp ? -1 : 1 };
    const lowest = { x: down.x > 0 ? x + width : x, y: down.y > 0 ? y + height : y };
    const heightOf = (point: Vec): number => vec.dot(down, vec.sub(lowest, point));
    this.scene = scene;
    this.centered = centered;
    this.#setting = { gravity, heightOf, rolls: scene.table?.rolling !== undefined };
    this.#origin = centerOfMass(scene.balls)?.center ?? ZERO;

    const length = scene.balls.reduce(
      (least, ball) => Math.min(least, ball.radius),
      width + height,
    );
    const mass = scene.balls.reduce((least, ball) => Math.min(least, massOf(ball)), Infinity);
    const speed = scene.balls.reduce(
      (most, ball) => Math.max(most, vec.length(ball.velocity)),
      Math.sqrt(gravity * height),
    );
    this.#usual = {
      length,
      speed,
      angle: 1,
      angularSpeed: 1,
      momentum: mass * speed,
      energy: mass * speed ** 2,
    };
  }

  /** The balls in the scene's frame, with one that a sensor has just `absorbed`. */
  #placed(world: WorldReading, absorbed?: SceneBall): Balls {
    const balls: (SceneBall | undefined)[] = this.scene.balls.map(() => undefined);
    for (let index = 0; index < world.ballCount; index++) {
      const ball = world.ball(index);
      balls[placeOfBall(this.scene, ball.id, index)] = ball;
    }
    if (absorbed) balls[placeOfBall(this.scene, absorbed.id, 0)] = absorbed;
    return balls;
  }

  /** How far the meter's frame has gone since the start, and how fast it goes. */
  driftOf(world: WorldReading, absorbed?: SceneBall): { shift: Vec; velocity: Vec } {
    const center = this.centered && centerOfMass(this.#placed(world, absorbed));
    if (!center) return { shift: ZERO, velocity: ZERO };
    return { shift: vec.sub(center.center, this.#origin), velocity: center.velocity };
  }

  /** The balls in the meter's frame. */
  read(world: WorldReading, absorbed?: SceneBall): Balls {
    const balls = this.#placed(world, absorbed);
    if (!this.centered) return balls;
    const { shift, velocity } = this.driftOf(world, absorbed);
    return balls.map(
      (ball) =>
        ball && {
          ...ball,
          center: vec.sub(ball.center, shift),
          velocity: vec.sub(ball.velocity, velocity),
        },
    );
  }

  clean(value: number, kind: Kind): number {
    return Math.abs(value) <= NOISE * (this.#usual[kind] ?? 0) ? 0 : value;
  }

  /** NaN where there is none: a ball that has gone, or the direction of one at rest. */
  value(name: QuantityName, balls: Balls, subject: Subject): number {
    const { of, kind, total } = QUANTITIES[name];
    if (subject === 'total' && total === 'none') return NaN;
    if (subject === 'total' && total === 'sum')
      return this.clean(
        balls.reduce((sum, ball) => sum + (ball ? of(ball, this.#setting) : 0), 0),
        kind,
      );
    const ball = subject === 'total' ? centerOfMass(balls) : balls[subject];
    if (!ball) return NaN;
    const { x, y } = ball.velocity;
    const velocity = { x: this.clean(x, 'speed'), y: this.clean(y, 'speed') };
    return this.clean(of({ ...ball, velocity }, this.#setting), kind);
  }
}
