import { createWorld } from '@carom/core';
import type {
  Advance,
  AdvanceOptions,
  Impact,
  Rect,
  Scene,
  SceneBall,
  SceneObstacle,
  WorldOptions,
} from '@carom/core';
import { obstacleBounds } from '../bounds.ts';
import { checkSeconds, checkUpTo, refuseOption } from '../check.ts';
import { ballsThroughBalls } from './referee.ts';
import { stepScene } from './step.ts';
import type { NaiveOptions, NaiveWorld } from './types.ts';

export const HIGHEST_FRAME_RATE = 10_000;
const EVENTS_PER_CALL = 1_000_000;
// Sixty sixtieths may add up to just under a second, and must still make sixty frames.
const ROUNDING = 1e-9;

function itemAt<Item>(items: readonly Item[], index: number): Item {
  return items[index] ?? refuseOption('index', index, `a whole number below ${items.length}`);
}

class FrameByFrame implements NaiveWorld {
  time = 0;
  impactCount = 0;
  escaped = new Set<number>();
  throughBalls = new Set<number>();
  #frames = 0;
  #scene: Scene;
  readonly #boxes: readonly Rect[];
  readonly #frameRate: number;
  readonly #onImpact: WorldOptions['onImpact'];

  constructor(scene: Scene, frameRate: number, { onImpact }: WorldOptions) {
    this.#scene = scene;
    this.#boxes = scene.obstacles.map(obstacleBounds);
    this.#frameRate = frameRate;
    this.#onImpact = onImpact;
  }

  get ballCount(): number {
    return this.#scene.balls.length;
  }

  get obstacleCount(): number {
    return this.#scene.obstacles.length;
  }

  advance(seconds: number, options: AdvanceOptions = {}): Advance {
    const { status, elapsed } = this.#run(seconds, options, false);
    return { status, elapsed };
  }

  advanceToImpact(seconds: number, options: AdvanceOptions = {}): Advance & { impacts: Impact[] } {
    return this.#run(seconds, options, true);
  }

  #run(
    seconds: number,
    { maxEvents = EVENTS_PER_CALL }: AdvanceOptions,
    stops: boolean,
  ): Advance & { impacts: Impact[] } {
    checkSeconds(seconds, 'seconds');
    if (maxEvents !== Infinity) checkSeconds(maxEvents, 'maxEvents');
    const start = this.time;
    const due = Math.floor((start + seconds) * this.#frameRate + ROUNDING);
    for (let events = 0; this.#frames < due; events += this.ballCount + 1) {
      if (events >= maxEvents) return { status: 'budget', elapsed: this.time - start, impacts: [] };
      const impacts = this.#frame();
      if (stops && impacts.length > 0)
        return { status: 'complete', elapsed: this.time - start, impacts };
    }
    this.time = start + seconds;
    return { status: 'complete', elapsed: seconds, impacts: [] };
  }

  #frame(): Impact[] {
    this.time = ++this.#frames / this.#frameRate;
    const { scene, impacts, through } = stepScene(
      this.#scene,
      this.#boxes,
      1 / this.#frameRate,
      this.time,
    );
    for (const [ball] of ballsThroughBalls(this.#scene.balls, scene.balls))
      this.throughBalls.add(ball);
    this.#scene = scene;
    this.impactCount += impacts.length;
    for (const ball of through) this.escaped.add(ball);
    for (const impact of impacts) this.#onImpact?.(impact);
    return impacts;
  }

  snapshot(): Scene {
    return this.#scene;
  }

  clone(options: WorldOptions = {}): NaiveWorld {
    const copy = new FrameByFrame(this.#scene, this.#frameRate, options);
    copy.time = this.time;
    copy.impactCount = this.impactCount;
    copy.escaped = new Set(this.escaped);
    copy.throughBalls = new Set(this.throughBalls);
    copy.#frames = this.#frames;
    return copy;
  }

  ball(index: number): SceneBall {
    return itemAt(this.#scene.balls, index);
  }

  obstacle(index: number): SceneObstacle {
    return itemAt(this.#scene.obstacles, index);
  }

  positions(into?: Float64Array): Float64Array {
    return this.#list('center', into);
  }

  velocities(into?: Float64Array): Float64Array {
    return this.#list('velocity', into);
  }

  #list(
    field: 'center' | 'velocity',
    into: Float64Array = new Float64Array(2 * this.ballCount),
  ): Float64Array {
    if (into.length < 2 * this.ballCount)
      refuseOption('into.length', into.length, `at least ${2 * this.ballCount}`);
    this.#scene.balls.forEach((ball, index) => {
      into[2 * index] = ball[field].x;
      into[2 * index + 1] = ball[field].y;
    });
    return into;
  }
}

/**
 * The method that the exact world replaces, for teaching: move every ball by one frame, then look
 * for overlaps. Fast balls go through walls, and `escaped` lists them.
 *
 * @throws CaromError for a bad scene or option.
 */
export function createNaiveWorld(scene: Scene, options: NaiveOptions = {}): NaiveWorld {
  const { frameRate = 60, onImpact } = options;
  checkUpTo(frameRate, HIGHEST_FRAME_RATE, 'frameRate');
  // By way of the exact world, so that the two take and refuse the same input.
  return new FrameByFrame(createWorld(scene, { onImpact }).snapshot(), frameRate, options);
}
