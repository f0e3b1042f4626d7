import { passThrough, vec, type Impact, type Other, type Scene, type Vec } from '@carom/core';
import { fly, type Body } from './body.ts';
import { visitNearPairs } from './nearby.ts';
import type { PosedWall } from './posed-wall.ts';
import { ballsThroughBalls } from './referee.ts';
import { partBalls, partFromWall } from './respond.ts';

/** A ball, and what is remembered of it from frame to frame. */
export interface Tracked {
  body: Body;
  /** The sensors that it is in, and the one-way walls that it is on its way through. */
  inside: readonly Other[];
}

/** Something that a frame found. Balls are named by themselves, since a listener may change their indices. */
export type Finding = { readonly ball: Tracked } & (
  | ({ readonly kind: 'impact'; readonly other: Tracked | Other } & Pick<
      Impact,
      'point' | 'normal' | 'impulse'
    >)
  | { readonly kind: 'enter' | 'leave'; readonly other: Other; readonly absorbs?: boolean }
  | { readonly kind: 'through-wall' | 'through-ball' }
);

function isSame(a: Other, b: Other): boolean {
  return a.kind === b.kind && a.id === b.id && (a.id !== undefined || a.index === b.index);
}

function meetWalls(
  ball: Tracked,
  from: Vec,
  walls: readonly PosedWall[],
  scene: Scene,
  seconds: number,
): Finding[] {
  const { body } = ball;
  const findings: Finding[] = [];
  const inside: Other[] = [];
  const blocking: PosedWall[] = [];
  for (const wall of walls) {
    const { given, other } = wall;
    const wasInside = ball.inside.some((each) => isSame(each, other));
    if (!wasInside && (!wall.isNear(from, body) || passThrough(body, given))) continue;
    if (given.sensor) {
      const holds = wall.holds(body);
      if (holds) inside.push(other);
      if (holds !== wasInside)
        findings.push({
          kind: holds ? 'enter' : 'leave',
          ball,
          other,
          absorbs: holds && given.sensor === 'absorb',
        });
      continue;
    }
    const [contact, { oneWay }] = [wall.contact(body), wall];
    if (oneWay && contact && (wasInside || vec.dot(contact.normal, oneWay) <= 0)) {
      inside.push(other);
      if (wasInside) continue;
    } else if (contact) {
      const blow = partFromWall(
        body,
        given,
        contact,
        wall.velocityAt(contact.point, seconds),
        scene,
      );
      if (blow) findings.push({ kind: 'impact', ball, other, ...blow });
    }
    if (!oneWay || (!wasInside && vec.dot(vec.sub(body.center, from), oneWay) < 0))
      blocking.push(wall);
  }
  ball.inside = inside;
  if (blocking.some((wall) => wall.wasCrossed(from, body.center)))
    findings.push({ kind: 'through-wall', ball });
  return findings;
}

/** One frame of the naive method: move all, then undo the overlaps that are found. */
export function stepBalls(
  balls: readonly Tracked[],
  walls: readonly PosedWall[],
  scene: Scene,
  seconds: number,
): Finding[] {
  const before = balls.map(({ body }) => body);
  const bodies = balls.map((ball) => (ball.body = { ...ball.body }));
  const findings: Finding[] = [];
  for (const body of bodies) fly(body, scene, seconds);

  visitNearPairs(bodies, (a, b, first, second) => {
    const [blow, ball, other] = [partBalls(a, b, scene), balls[first], balls[second]];
    if (blow && ball && other) findings.push({ kind: 'impact', ball, other, ...blow });
  });
  balls.forEach((ball, index) => {
    findings.push(...meetWalls(ball, (before[index] ?? ball.body).center, walls, scene, seconds));
  });
  for (const [first, second] of ballsThroughBalls(before, bodies)) {
    const [ball, other] = [balls[first], balls[second]];
    if (ball && other && !passThrough(ball.body, other.body))
      findings.push({ kind: 'through-ball', ball });
  }
  return findings;
}
