import { checkCount, checkObject } from '../input/checks.ts';
import { refuse } from '../input/error.ts';
import { checkScene, checkSceneBall, checkSceneObstacle } from '../scene/check/check-scene.ts';
import type { Scene, SceneBall, SceneObstacle } from '../scene/types.ts';
import type { Balls } from './state/balls.ts';
import type { Wall } from './state/wall.ts';
import type { WorldOptions } from './types.ts';

// A world multiplies lengths, speeds and masses together, so it takes a narrower range than a sweep.
const LARGEST = 1e50;
const SMALLEST = 1e-50;

/** Checks every number in a value that is known to be made of numbers, text and records. */
export function checkSizes(value: unknown, path: string): void {
  if (typeof value === 'number' && Math.abs(value) > LARGEST) {
    refuse('out-of-range', path, value, `within ±${LARGEST} in a world`);
  }
  if (typeof value !== 'object' || value === null) return;
  for (const [key, field] of Object.entries(value)) checkSizes(field, `${path}.${key}`);
}

function checkLeast(value: number, path: string): void {
  if (value < SMALLEST) refuse('out-of-range', path, value, `at least ${SMALLEST} in a world`);
}

function checkBallSizes(ball: SceneBall, path: string): void {
  checkSizes(ball, path);
  checkLeast(ball.radius, `${path}.radius`);
  checkLeast(ball.mass ?? 1, `${path}.mass`);
}

export function checkWorldBall(ball: unknown, path: string): asserts ball is SceneBall {
  checkSceneBall(ball, path);
  checkBallSizes(ball, path);
}

export function checkWorldObstacle(value: unknown, path: string): asserts value is SceneObstacle {
  checkSceneObstacle(value, path);
  checkSizes(value, path);
}

export function checkWorldScene(scene: Scene): void {
  checkScene(scene);
  scene.balls.forEach((ball, index) => checkBallSizes(ball, `balls.${index}`));
  checkSizes(scene.obstacles, 'obstacles');
  checkSizes(scene.gravity, 'gravity');
  const { x, y } = scene.gravity ?? { x: 0, y: 0 };
  const pull = Math.max(Math.abs(x), Math.abs(y));
  if (pull > 0 && pull < SMALLEST) {
    refuse('out-of-range', 'gravity', pull, `0 or at least ${SMALLEST} in a world`);
  }
}

export function checkWorldOptions(options: WorldOptions): void {
  checkObject(options, 'options');
  const { onImpact } = options;
  if (onImpact !== undefined && typeof onImpact !== 'function') {
    refuse('wrong-type', 'onImpact', onImpact, 'a function');
  }
}

export function checkIndex(index: number, count: number): void {
  checkCount(index, 'index');
  if (index >= count) refuse('out-of-range', 'index', index, `less than ${count}`);
}

/** Below this fraction of an obstacle's coordinates, a ball's skin would be lost in their rounding. */
const SMALLEST_BESIDE = 1e-12;

/** Refuses the smallest ball if it is too small for the largest obstacle. */
export function checkProportions(balls: Balls, walls: readonly Wall[]): void {
  const least =
    SMALLEST_BESIDE * walls.reduce((most, wall) => Math.max(most, wall.outline.magnitude), 0);
  for (let index = 0; index < balls.count; index++) {
    const radius = balls.radius(index);
    if (radius > least) continue;
    const expected = `more than ${least} among obstacles with coordinates this large`;
    refuse('out-of-range', `balls.${index}.radius`, radius, expected);
  }
}
