import { checkObject } from '../input/checks.ts';
import { refuse } from '../input/error.ts';
import { checkSize, SCENE_LIMITS } from '../scene/limits.ts';
import type { Scene, SceneBall, SceneObstacle } from '../scene/types.ts';
import {
  checkIndex,
  checkProportions,
  checkWorldBall,
  checkWorldObstacle,
  checkWorldOptions,
  checkWorldScene,
} from './checks.ts';
import { Clock } from './clock.ts';
import { Engine } from './engine.ts';
import { Balls } from './state/balls.ts';
import { Stage } from './state/stage.ts';
import { Wall } from './state/wall.ts';
import type { Advance, AdvanceOptions, Impact, World, WorldOptions } from './types.ts';

/** The fields of a scene that time does not change. */
type Setting = Omit<Scene, 'balls' | 'obstacles'>;

function settingOf({ balls: _balls, obstacles: _obstacles, ...rest }: Partial<Scene>): Setting {
  const { view, gravity } = rest;
  return {
    version: 1,
    ...rest,
    ...(view && { view: { ...view } }),
    ...(gravity && { gravity: { ...gravity } }),
  };
}

/** Checks what comes in, and copies what goes out. */
class LiveWorld implements World {
  private readonly clock: Clock;
  private readonly stage: Stage;
  private readonly setting: Setting;

  constructor(clock: Clock, setting: Setting) {
    this.clock = clock;
    this.stage = clock.engine.stage;
    this.setting = setting;
  }

  get time(): number {
    return this.clock.time;
  }

  get ballCount(): number {
    return this.stage.balls.count;
  }

  get obstacleCount(): number {
    return this.stage.walls.length;
  }

  get impactCount(): number {
    return this.clock.impactCount;
  }

  advance(seconds: number, options: AdvanceOptions = {}): Advance {
    return this.clock.advance(seconds, options, null);
  }

  advanceToImpact(seconds: number, options: AdvanceOptions = {}): Advance & { impacts: Impact[] } {
    const impacts: Impact[] = [];
    return { ...this.clock.advance(seconds, options, impacts), impacts };
  }

  snapshot(): Scene {
    const { balls, walls } = this.stage;
    return {
      ...settingOf(this.setting),
      balls: Array.from({ length: balls.count }, (_, index) => balls.describe(index, this.time)),
      obstacles: walls.map((wall) => wall.describe(this.time)),
    };
  }

  clone(options: WorldOptions = {}): World {
    checkWorldOptions(options);
    return new LiveWorld(this.clock.clone(options), this.setting);
  }

  ball(index: number): SceneBall {
    checkIndex(index, this.ballCount);
    return this.stage.balls.describe(index, this.time);
  }

  obstacle(index: number): SceneObstacle {
    checkIndex(index, this.obstacleCount);
    return this.stage.wall(index).describe(this.time);
  }

  positions(into?: Float64Array): Float64Array {
    return this.list(0, into);
  }

  velocities(into?: Float64Array): Float64Array {
    return this.list(2, into);
  }

  private list(
    column: 0 | 2,
    into: Float64Array = new Float64Array(2 * this.ballCount),
  ): Float64Array {
    checkObject(into, 'into');
    if (!(into.length >= 2 * this.ballCount)) {
      refuse('out-of-range', 'into.length', into.length, `at least ${2 * this.ballCount}`);
    }
    this.stage.balls.list(column, this.time, into);
    return into;
  }

  addBall(ball: SceneBall): number {
    checkSize(this.ballCount + 1, SCENE_LIMITS.balls, 'balls', 'items');
    this.setBall(this.ballCount, ball);
    return this.ballCount - 1;
  }

  updateBall(index: number, change: Partial<SceneBall>): void {
    checkObject(change, 'change');
    this.setBall(index, { ...this.ball(index), ...change });
  }

  private setBall(index: number, ball: unknown): void {
    checkWorldBall(ball, `balls.${index}`);
    this.stage.balls.set(index, ball, this.time);
    this.ballsEdited();
  }

  removeBall(index: number): void {
    checkIndex(index, this.ballCount);
    this.stage.balls.remove(index);
    this.clock.forget('ball', index);
    this.ballsEdited();
  }

  private ballsEdited(): void {
    if (this.clock.edited === 'nothing') this.clock.edited = 'balls';
  }

  addObstacle(obstacle: SceneObstacle): number {
    checkSize(this.obstacleCount + 1, SCENE_LIMITS.obstacles, 'obstacles', 'items');
    this.setObstacle(this.obstacleCount, obstacle);
    return this.obstacleCount - 1;
  }

  updateObstacle(index: number, change: Partial<SceneObstacle>): void {
    checkObject(change, 'change');
    const present = this.obstacle(index);
    const keepsKind = (change.kind ?? present.kind) === present.kind;
    this.setObstacle(index, keepsKind ? { ...present, ...change } : change);
  }

  private setObstacle(index: number, obstacle: unknown): void {
    checkWorldObstacle(obstacle, `obstacles.${index}`);
    this.stage.walls[index] = new Wall(obstacle, this.time);
    this.clock.edited = 'walls';
  }

  removeObstacle(index: number): void {
    checkIndex(index, this.obstacleCount);
    this.stage.walls.splice(index, 1);
    this.clock.forget('obstacle', index);
    this.clock.edited = 'walls';
  }
}

/** A world of many balls, from a scene. It jumps from one exact event to the next, so nothing tunnels. */
export function createWorld(scene: Scene, options: WorldOptions = {}): World {
  checkWorldScene(scene);
  checkWorldOptions(options);
  const balls = new Balls(scene.gravity ?? { x: 0, y: 0 });
  balls.reserve(scene.balls.length);
  scene.balls.forEach((ball, index) => balls.set(index, ball, 0));
  const stage = new Stage(balls, scene.restitution ?? 1);
  stage.walls = scene.obstacles.map((obstacle) => new Wall(obstacle, 0));
  checkProportions(balls, stage.walls);
  return new LiveWorld(new Clock(new Engine(stage), options), settingOf(scene));
}
