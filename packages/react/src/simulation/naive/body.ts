import { vec, type Scene, type SceneBall, type SceneTable, type Vec } from '@carom/core';

/** A ball that a frame may change. */
export type Body = { -readonly [Key in keyof SceneBall]: SceneBall[Key] };

export const STILL: Vec = { x: 0, y: 0 };
export const RADIANS = Math.PI / 180;

/** I / mr². A ball that cannot turn has no end of it. */
export function inertiaOf({ inertia = 0.4, turns = true }: SceneBall): number {
  return turns ? inertia : Infinity;
}

function slowed(velocity: Vec, by: number): Vec {
  const speed = vec.length(velocity);
  return speed <= by ? STILL : vec.scale(velocity, 1 - by / speed);
}

/** One frame's worth of a table's friction. */
function rub(
  body: Body,
  { sliding, rolling, spinning = rolling ?? 0 }: SceneTable,
  seconds: number,
): void {
  const { velocity, roll = STILL, spinDegPerSec: spin = 0 } = body;
  const lost = (spinning * seconds) / body.radius / RADIANS;
  if (spin) body.spinDegPerSec = Math.sign(spin) * Math.max(0, Math.abs(spin) - lost) + 0;
  if (rolling === undefined || body.turns === false) {
    body.velocity = slowed(velocity, sliding * seconds);
    return;
  }
  const inertia = inertiaOf(body);
  const slip = vec.sub(velocity, roll);
  const left = slowed(slip, sliding * seconds * (1 + 1 / inertia));
  body.velocity = vec.addScaled(velocity, vec.sub(left, slip), inertia / (1 + inertia));
  if (left === STILL) body.velocity = slowed(body.velocity, rolling * seconds);
  body.roll = vec.sub(body.velocity, left);
}

/** Moves a ball through one frame, blind to all that is in its way. */
export function fly(body: Body, { gravity = STILL, table }: Scene, seconds: number): void {
  const before = body.velocity;
  body.velocity = vec.addScaled(before, gravity, seconds);
  if (table) rub(body, table, seconds);
  body.center = vec.addScaled(body.center, vec.add(before, body.velocity), seconds / 2);
  if (body.spinDegPerSec) body.angleDeg = (body.angleDeg ?? 0) + body.spinDegPerSec * seconds;
}
