import { BALL_QUANTITIES, centerOfMass, totalOf, vec } from '@carom/core';
import type { QuantityDimension, Scene, SceneBall, Vec } from '@carom/core';
import { sceneBounds } from '../../simulation/bounds.ts';
import type { WorldReading } from '../../simulation/naive/types.ts';
import { placeOfBall } from '../../simulation/roster.ts';
import { quantitiesIn, type QuantityName } from './quantities.ts';

/** Balls by their places in the starting scene. One that has been absorbed leaves a gap. */
export type Balls = readonly (SceneBall | undefined)[];
/** A ball's place, or all of them together. */
export type Subject = number | 'total';

const ZERO: Vec = { x: 0, y: 0 };
/** A value under this share of its kind's usual size is rounding, and reads as 0. */
const NOISE = 1e-11;

export const remaining = (balls: Balls): SceneBall[] => balls.filter((ball) => ball !== undefined);

/** Reads a run's quantities, in the scene's frame or in one that moves with the centre of mass. */
export class Meter {
  readonly scene: Scene;
  readonly centered: boolean;
  readonly quantities: ReturnType<typeof quantitiesIn>;
  readonly #origin: Vec;
  readonly #usual: Partial<Record<QuantityDimension, number>>;

  constructor(scene: Scene, centered: boolean = false) {
    const { width, height } = sceneBounds(scene);
    const gravity = vec.length(scene.gravity ?? ZERO);
    this.scene = scene;
    this.centered = centered;
    this.quantities = quantitiesIn(scene);
    this.#origin = centerOfMass(scene.balls)?.center ?? ZERO;

    const length = scene.balls.reduce(
      (least, ball) => Math.min(least, ball.radius),
      width + height,
    );
    const mass = scene.balls.reduce(
      (least, ball) => Math.min(least, BALL_QUANTITIES.mass.of(ball)),
      Infinity,
    );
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
    const center = this.centered && centerOfMass(remaining(this.#placed(world, absorbed)));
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

  clean(value: number, kind: QuantityDimension): number {
    return Math.abs(value) <= NOISE * (this.#usual[kind] ?? 0) ? 0 : value;
  }

  /** NaN where there is none: a ball that has gone, or the direction of one at rest. */
  value(name: QuantityName, balls: Balls, subject: Subject): number {
    const rule = this.quantities[name];
    if (subject === 'total' && rule.total !== 'center')
      return this.clean(totalOf(rule, remaining(balls)), rule.dimension);
    const ball = subject === 'total' ? centerOfMass(remaining(balls)) : balls[subject];
    if (!ball) return NaN;
    // Rounding has no direction.
    const { x, y } = ball.velocity;
    const velocity = { x: this.clean(x, 'speed'), y: this.clean(y, 'speed') };
    return this.clean(rule.of({ ...ball, velocity }), rule.dimension);
  }
}
