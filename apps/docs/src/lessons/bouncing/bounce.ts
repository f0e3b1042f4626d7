import { type SceneBall, type Vec, vec } from '@carom/core';

/** The velocity after meeting a wall whose unit normal is n. */
export function bounceOffWall(v: Vec, n: Vec, e: number): Vec {
  const closing = -vec.dot(v, n);
  if (closing <= 0) return v; // already leaving
  return vec.addScaled(v, n, (1 + e) * closing);
}

/** The velocities of two touching balls after they bounce. */
export function bounceBalls(a: SceneBall, b: SceneBall, e: number): [Vec, Vec] {
  const n = vec.unit(vec.sub(a.center, b.center));
  const closing = -vec.dot(vec.sub(a.velocity, b.velocity), n);
  if (closing <= 0) return [a.velocity, b.velocity];

  const [massA, massB] = [a.mass ?? 1, b.mass ?? 1];
  const j = ((1 + e) * closing) / (1 / massA + 1 / massB);
  return [
    vec.addScaled(a.velocity, n, j / massA),
    vec.addScaled(b.velocity, n, -j / massB),
  ];
}
