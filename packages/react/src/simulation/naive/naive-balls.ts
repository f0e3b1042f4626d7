import { createWorld, type Other, type Ref, type SceneBall, type World } from '@carom/core';
import { refuseOption } from '../check.ts';
import type { Tracked } from './step.ts';

/** An exact world of one ball, so that the two kinds of world take and refuse the same input. */
function alone(ball: SceneBall): World {
  const world = createWorld({ version: 1, balls: [], obstacles: [] });
  world.addBall(ball);
  return world;
}

/** The balls of a naive world, and the members of `World` that concern them alone. */
export abstract class NaiveBalls {
  ballRevision = 0;
  protected balls: Tracked[] = [];

  abstract find(id: string): Other | null;

  get ballCount(): number {
    return this.balls.length;
  }

  #at(ref: Ref): Tracked {
    const { balls } = this;
    if (typeof ref === 'string')
      return (
        balls.find(({ body }) => body.id === ref) ?? refuseOption('id', ref, 'the id of a ball')
      );
    return balls[ref] ?? refuseOption('index', ref, `a whole number below ${balls.length}`);
  }

  protected checkUnused(id: string | undefined): void {
    if (id !== undefined && this.find(id)) refuseOption('id', id, 'unique');
  }

  ball(ref: Ref): SceneBall {
    return this.#at(ref).body;
  }

  /** No contact lasts beyond its frame. */
  stateOf(ref: Ref): 'free' {
    this.#at(ref);
    return 'free';
  }

  addBall(ball: SceneBall): number {
    const body = alone(ball).ball(0);
    this.checkUnused(body.id);
    this.ballRevision += 1;
    return this.balls.push({ body, inside: [] }) - 1;
  }

  updateBall(ref: Ref, change: Partial<SceneBall>): void {
    const ball = this.#at(ref);
    const edited = alone(ball.body);
    edited.updateBall(0, change);
    if (change.id !== ball.body.id) this.checkUnused(change.id);
    ball.body = edited.ball(0);
    this.ballRevision += 1;
  }

  removeBall(ref: Ref): void {
    const gone = this.#at(ref);
    this.balls = this.balls.filter((ball) => ball !== gone);
    this.ballRevision += 1;
  }

  positions(into?: Float64Array): Float64Array {
    return this.#list(2, ({ center }) => [center.x, center.y], into);
  }

  velocities(into?: Float64Array): Float64Array {
    return this.#list(2, ({ velocity }) => [velocity.x, velocity.y], into);
  }

  angles(into?: Float64Array): Float64Array {
    return this.#list(1, ({ angleDeg = 0 }) => [angleDeg], into);
  }

  spins(into?: Float64Array): Float64Array {
    return this.#list(1, ({ spinDegPerSec = 0 }) => [spinDegPerSec], into);
  }

  #list(
    each: number,
    numbersOf: (ball: SceneBall) => number[],
    into: Float64Array = new Float64Array(each * this.ballCount),
  ): Float64Array {
    const needed = each * this.ballCount;
    if (into.length < needed) refuseOption('into.length', into.length, `at least ${needed}`);
    this.balls.forEach(({ body }, index) => into.set(numbersOf(body), each * index));
    return into;
  }
}
