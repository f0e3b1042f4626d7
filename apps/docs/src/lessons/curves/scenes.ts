import {
  type ArcShape,
  outlineShapes,
  type PolygonOutline,
  type Scene,
  sweep,
  type Vec,
  vec,
} from '@carom/core';
import { run, velocityOf } from '../../parts/motion/run.ts';
import { shown } from '../../parts/numbers.ts';
import { angleBetween, AT_REST } from '../../parts/scenes.ts';
import { ray, TABLE, VIEW } from './table.ts';

export const RADIUS = 75;
export const BOUNCE_SECONDS = 2.8;

/** A regular polygon in the circle, with the middle of one side straight to the right. */
export function polygonOf(sides: number): PolygonOutline {
  const points = Array.from({ length: sides }, (_, index) =>
    vec.fromDeg((360 * (index + 0.5)) / sides, RADIUS),
  );
  return { kind: 'polygon', points };
}

/** Rays from the centre of a polygon. A true circle would send each straight back. */
export function polygonScene(sides: number, degrees: readonly number[]): Scene {
  const balls = degrees.map((deg) => ray(AT_REST, vec.fromDeg(deg, 50)));
  return { version: 2, view: VIEW, balls, obstacles: [], outlines: [polygonOf(sides)] };
}

/** How far from straight back each ray's first bounce is, in degrees. */
export function errorsOf(scene: Scene): number[] {
  const end = run(scene, 1.6);
  return scene.balls.map(({ velocity }, index) =>
    angleBetween(vec.scale(velocity, -1), velocityOf(end, index)),
  );
}

/** The widest gap between the polygon and its circle. */
export function gapOf(sides: number): number {
  const hit = sweep({ center: AT_REST, radius: 0 }, { x: RADIUS, y: 0 }, polygonOf(sides));
  return RADIUS * (1 - (hit?.t ?? 1));
}

/** Rays that meet a polygon just beside its corners, where it is most wrong. */
export function worstScene(sides: number): Scene {
  const side = 360 / sides;
  return polygonScene(
    sides,
    [0, 90, 180, 270].map((deg) => deg + 0.499 * side),
  );
}

export const JOINT: Vec = { x: 150, y: 140 };
export const FIRST_ARC: ArcShape = {
  kind: 'arc',
  center: { x: 150, y: 20 },
  radius: 120,
  startDeg: 90,
  endDeg: 150,
};
export const RIDE_SECONDS = 2.6;
export const RIDE_SPEED = 60;

/** A ball of clay rides round one arc, and on to a second with this centre. */
export function jointScene(center: Vec): Scene {
  const toJoint = vec.sub(JOINT, center);
  const endDeg = vec.toDeg(toJoint);
  const second: ArcShape = {
    kind: 'arc',
    center,
    radius: vec.length(toJoint),
    startDeg: endDeg - 100,
    endDeg,
  };
  const start = vec.add(FIRST_ARC.center, vec.fromDeg(140, FIRST_ARC.radius - 7));
  return {
    version: 2,
    view: { x: 0, y: 0, width: 300, height: 160 },
    restitution: 0,
    balls: [{ center: start, radius: 7, velocity: vec.fromDeg(50, RIDE_SPEED) }],
    obstacles: [FIRST_ARC, { ...second, color: 'purple' }],
  };
}

export const WORKED = {
  gap: shown(gapOf(32), 2),
  error: shown(Math.max(...errorsOf(worstScene(32))), 0),
  arcs: outlineShapes(TABLE).length,
};
