import {
  type EllipseOutline,
  type Rect,
  type Scene,
  type SceneBall,
  type Vec,
  vec,
} from '@carom/core';
import { run } from '../../parts/motion/run.ts';

export const VIEW: Rect = { x: -150, y: -82, width: 300, height: 164 };
export const TABLE: EllipseOutline = {
  kind: 'ellipse',
  center: { x: 0, y: 0 },
  radiusX: 125,
  radiusY: 75,
};
export const FOCI: readonly [Vec, Vec] = [
  { x: -100, y: 0 },
  { x: 100, y: 0 },
];
const RAY_SPEED = 50;
/** The time that a ray takes to go as far as the table is long. */
export const RAY_SECONDS = (2 * TABLE.radiusX) / RAY_SPEED;

/** A ball so small that it stands for a ray. Rays pass through each other. */
export function ray(center: Vec, velocity: Vec): SceneBall {
  return { center, velocity, radius: 1e-6, group: 'ray', ignores: ['ray'] };
}

export function onTable(balls: readonly SceneBall[], table: EllipseOutline = TABLE): Scene {
  return { version: 2, view: VIEW, balls, obstacles: [], outlines: [table] };
}

/** Twelve rays that leave one place. */
export function fanScene(from: Vec, table: EllipseOutline = TABLE): Scene {
  const rays = Array.from({ length: 12 }, (_, index) =>
    ray(from, vec.fromDeg(12 + 30 * index, RAY_SPEED)),
  );
  return onTable(rays, table);
}

/** The greatest distance between two of the rays, when each has gone the table's length. */
export function spreadOf(scene: Scene): number {
  const ends = run(scene, RAY_SECONDS).balls.map(({ center }) => center);
  return Math.max(...ends.flatMap((a) => ends.map((b) => vec.distance(a, b))));
}
