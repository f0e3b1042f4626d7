import { checkCount, checkObject } from '../../input/checks.ts';
import { CaromError, quote, refuse } from '../../input/error.ts';
import {
  checkScene,
  checkSceneBall,
  checkSceneObstacle,
  checkSceneOutline,
} from '../../scene/check/check-scene.ts';
import { copyBall, copyObstacle, copyOutline, copyScene } from '../../scene/copy.ts';
import type { Scene, SceneBall } from '../../scene/types.ts';
import type { Kind } from '../state/directory.ts';
import type { WorldState } from '../state/state.ts';
import type { Ref, WorldOptions } from '../types.ts';
import type { GivenWall } from '../walls/wall.ts';
import { worldKeys } from './keys.ts';

// A world multiplies lengths, speeds and masses together, so it takes a narrower range than a sweep.
const LARGEST = 1e50;
const SMALLEST = 1e-50;
/** Below this fraction of a wall's coordinates, a ball's contacts would be lost in their rounding. */
const SMALLEST_BESIDE = 1e-12;

/** Checks every number in a plain value, but for the caller's own `data`. */
export function checkSizes(value: unknown, path: string): void {
  if (typeof value === 'number' && Math.abs(value) > LARGEST) {
    refuse('out-of-range', path, value, `within ±${LARGEST} in a world`, {
      min: -LARGEST,
      max: LARGEST,
    });
  }
  if (typeof value !== 'object' || value === null) return;
  for (const [key, field] of Object.entries(value)) {
    const isPlain = typeof field === 'number' && Math.abs(field) <= LARGEST;
    if (key !== 'data' && !isPlain) checkSizes(field, `${path}.${key}`);
  }
}

export function checkLeast(value: number, path: string): void {
  if (value >= SMALLEST) return;
  refuse('out-of-range', path, value, `at least ${SMALLEST} in a world`, { min: SMALLEST });
}

function checkBallSizes(ball: SceneBall, path: string): void {
  checkSizes(ball, path);
  checkLeast(ball.radius, `${path}.radius`);
  checkLeast(ball.mass ?? 1, `${path}.mass`);
  checkLeast(ball.inertia ?? 1, `${path}.inertia`);
}

// Each of the next three returns a copy that the caller's later changes cannot reach.

export function admitBall(value: unknown, path: string): SceneBall {
  checkSceneBall(value, path);
  const ball = copyBall(value);
  checkBallSizes(ball, path);
  return ball;
}

export function admitWall(kind: 'obstacle' | 'outline', value: unknown, path: string): GivenWall {
  let wall: GivenWall;
  if (kind === 'obstacle') {
    checkSceneObstacle(value, path);
    wall = copyObstacle(value);
  } else {
    checkSceneOutline(value, path);
    wall = copyOutline(value);
  }
  checkSizes(wall, path);
  return wall;
}

export function admitScene(value: unknown): Scene {
  checkScene(value);
  const scene = copyScene(value);
  scene.balls.forEach((ball, index) => checkBallSizes(ball, `balls.${index}`));
  for (const key of ['obstacles', 'outlines', ...worldKeys()])
    checkSizes(scene[key as keyof Scene], key);
  const { x, y } = scene.gravity ?? { x: 0, y: 0 };
  const pull = Math.max(Math.abs(x), Math.abs(y));
  if (pull > 0 && pull < SMALLEST) {
    refuse('out-of-range', 'gravity', pull, `0 or at least ${SMALLEST} in a world`);
  }
  return scene;
}

export function checkWorldOptions(options: WorldOptions): void {
  checkObject(options, 'options');
  for (const key of ['onImpact', 'onSensor', 'onRest'] as const) {
    const listener = options[key];
    if (listener !== undefined && typeof listener !== 'function')
      refuse('wrong-type', key, listener, 'a function');
  }
}

/** The slot of the thing with this index or id. */
export function slotOf({ directory }: WorldState, kind: Kind, ref: Ref): number {
  if (typeof ref === 'string') {
    const found = directory.ids.get(ref);
    if (found?.kind === kind) return found.slot;
    const owner = found
      ? `That is the id of ${found.kind === 'ball' ? 'a' : 'an'} ${found.kind}`
      : 'It may have been removed';
    throw new CaromError(
      'out-of-range',
      'id',
      ref,
      `No ${kind} has the id ${quote(ref)}. ${owner}`,
    );
  }
  const { slots, count } = directory[kind];
  checkCount(ref, 'index');
  if (ref >= count) refuse('out-of-range', 'index', ref, `less than ${count}`);
  return slots[ref] as number;
}

/** Refuses an id that belongs to something else. */
export function checkId(
  { directory }: WorldState,
  id: string | undefined,
  own: string | undefined,
  path: string,
): void {
  const owner = id === undefined || id === own ? undefined : directory.ids.get(id);
  if (!owner) return;
  const usedBy = `${owner.kind}s.${directory[owner.kind].indexOf(owner.slot)}`;
  const message = `${path}.id is ${quote(id)}, which is already the id of ${usedBy}`;
  throw new CaromError('duplicate-key', `${path}.id`, id, message, { usedBy });
}

/** Refuses the smallest ball if it is too small for the largest wall. */
export function checkProportions({ balls, walls, directory, progress }: WorldState): void {
  if (progress.leastRadius > SMALLEST_BESIDE * walls.magnitude) return;
  // Both may be out of date, after removals.
  walls.magnitude = walls.slots.reduce(
    (most, wall) => Math.max(most, wall?.pieces.magnitude ?? 0),
    0,
  );
  const least = SMALLEST_BESIDE * walls.magnitude;
  const radii = directory.ball.slots.map((slot) => balls.radius(slot));
  const index = radii.findIndex((radius) => radius <= least);
  if (index >= 0) {
    const expected = `more than ${least} among obstacles with coordinates this large`;
    refuse('out-of-range', `balls.${index}.radius`, radii[index], expected, { above: least });
  }
  progress.leastRadius = radii.reduce((a, b) => Math.min(a, b), Infinity);
}
