import { RADIANS_PER_DEGREE } from '../../math/degrees.ts';
import { add, rotate, scale, sub } from '../../math/vec.ts';
import { isOutline } from '../../outlines/kinds.ts';
import { moveOutline } from '../../outlines/transform.ts';
import { copyBall, copyObstacle, copyOutline } from '../../scene/copy.ts';
import type { SceneBall, SceneObstacle, Wall as WallFields } from '../../scene/types.ts';
import type { Vec } from '../../types.ts';
import type { Kind } from '../state/directory.ts';
import type { Leg } from '../state/leg.ts';
import type { WorldState } from '../state/state.ts';
import type { MovedWall, Other } from '../types.ts';
import { Frame } from '../walls/frame.ts';
import type { GivenWall, Wall } from '../walls/wall.ts';

// What the caller gave, with the fields that time changes brought up to date. So every other field
// comes back, whatever the format gains. A field that was left out stays out while it is zero.

/** The given degrees while they still hold, since there and back through radians changes a digit. */
export function degreesOf(radians: number, given: number | undefined): number {
  return given !== undefined && given * RADIANS_PER_DEGREE === radians
    ? given
    : radians / RADIANS_PER_DEGREE + 0;
}

export function describeBall(leg: Leg): SceneBall {
  const { given } = leg.body;
  const { spinDegPerSec, angleDeg, roll } = given;
  return {
    ...copyBall(given),
    center: { x: leg.x + 0, y: leg.y + 0 },
    velocity: { x: leg.vx + 0, y: leg.vy + 0 },
    ...((spinDegPerSec !== undefined || leg.spin !== 0) && {
      spinDegPerSec: degreesOf(leg.spin, spinDegPerSec),
    }),
    ...((angleDeg !== undefined || leg.angle !== 0) && {
      angleDeg: degreesOf(leg.angle, angleDeg),
    }),
    ...((roll || leg.rollX !== 0 || leg.rollY !== 0) && {
      roll: { x: leg.rollX + 0, y: leg.rollY + 0 },
    }),
  };
}

export function describeOther(
  { directory, balls, walls }: WorldState,
  kind: Kind,
  slot: number,
): Other {
  const { id } = kind === 'ball' ? balls.body(slot).given : walls.at(slot).given;
  return { kind, index: directory[kind].indexOf(slot), ...(id !== undefined && { id }) };
}

export function frameOf(wall: Wall, time: number): Frame {
  const frame = new Frame();
  frame.place(wall, time, 0);
  return frame;
}

function moveShape(
  shape: SceneObstacle,
  { pivot, isRoller, pieces }: Wall,
  by: Vec,
  turn: number,
): SceneObstacle {
  const deg = isRoller ? 0 : turn;
  const move = (point: Vec): Vec =>
    add(deg === 0 ? point : add(pivot, rotate(sub(point, pivot), deg)), by);
  if (shape.kind === 'segment') return { ...shape, start: move(shape.start), end: move(shape.end) };
  const center = move(shape.center);
  if (shape.kind === 'circle' || pieces.isRound) return { ...shape, center };
  return { ...shape, center, startDeg: shape.startDeg + deg, endDeg: shape.endDeg + deg };
}

/** The fields that make a wall go on from here as it would have. */
function motionNow({ given, pivot }: Wall, frame: Frame, time: number): WallFields {
  const { velocity, spinDegPerSec, reverseEvery, oneWay } = given;
  const { sense } = frame.stroke;
  // The middle of such a wall's bounds is another point of it at every angle.
  const losesPivot = frame.deg !== 0 && isOutline(given) && !('center' in given);
  return {
    ...((given.pivot || losesPivot) && { pivot: add(pivot, frame) }),
    ...(velocity && { velocity: scale(velocity, sense) }),
    ...(spinDegPerSec !== undefined && { spinDegPerSec: spinDegPerSec * sense + 0 }),
    ...(reverseEvery !== undefined && { reverseIn: frame.until - time }),
    ...(oneWay && { oneWay: rotate(oneWay, frame.deg) }),
  };
}

export function describeWall(wall: Wall, time: number): GivenWall {
  const { given, course, pivot } = wall;
  const copy = isOutline(given) ? copyOutline(given) : copyObstacle(given);
  if (!course || (time === course.since && !course.goal)) return copy;
  const frame = frameOf(wall, time);
  const by = { x: frame.x, y: frame.y };
  const moved = isOutline(copy)
    ? moveOutline(copy, { by, turnDeg: frame.deg, about: pivot })
    : moveShape(copy, wall, by, frame.deg);
  return { ...moved, ...motionNow(wall, frame, time) };
}

export function describeMoved(state: WorldState, slot: number): MovedWall {
  const wall = state.walls.at(slot);
  const frame = frameOf(wall, state.progress.time);
  return {
    ...describeOther(state, wall.kind, slot),
    kind: wall.kind,
    given: wall.given,
    pivot: { ...wall.pivot },
    shift: { x: frame.x, y: frame.y },
    turnDeg: frame.deg,
    isMoving: frame.isMoving,
  };
}
