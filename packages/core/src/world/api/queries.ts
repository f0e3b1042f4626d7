import { checkBall, checkVec } from '../../input/checks.ts';
import { ONE_MOMENT } from '../../math/touch.ts';
import { add, rotate } from '../../math/vec.ts';
import type { Named } from '../../scene/types.ts';
import { Corridor } from '../../spatial/corridor.ts';
import { sweep } from '../../sweep/sweep.ts';
import type { Ball, Hit, Vec } from '../../types.ts';
import { passThrough } from '../contacts/groups.ts';
import type { Engine } from '../engine.ts';
import { follow } from '../prediction/meeting.ts';
import { Leg, Mover } from '../state/leg.ts';
import type { Cast, Other } from '../types.ts';
import { describeOther, frameOf } from './describe.ts';

const KINDS = ['ball', 'obstacle', 'outline'];

function inOrder(a: Other, b: Other): number {
  return KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.index - b.index;
}

function moverOf({ center, radius }: Ball, motion: Vec): Mover {
  return Object.assign(new Mover(), {
    x: center.x,
    y: center.y,
    vx: motion.x,
    vy: motion.y,
    radius,
  });
}

/** The first thing that blocks a sweep, with everything standing where it now is. */
export function cast({ state, reader }: Engine, ball: Ball & Named, motion: Vec): Cast | null {
  checkBall(ball, 'ball');
  checkVec(motion, 'motion');
  const { walls, directory, progress } = state;
  const casts: Cast[] = [];
  const take = ({ t }: Hit, point: Vec, normal: Vec, other: Other): void => {
    casts.push({
      t,
      center: add(ball.center, { x: t * motion.x, y: t * motion.y }),
      point,
      normal,
      other,
    });
  };

  const leg = new Leg();
  for (const slot of directory.ball.slots) {
    const { x, y, radius, body } = reader.read(slot, progress.time, leg);
    const hit = sweep(ball, motion, { kind: 'circle', center: { x, y }, radius });
    if (!hit || passThrough(ball, body.given)) continue;
    take(hit, hit.contacts[0].point, hit.contacts[0].normal, describeOther(state, 'ball', slot));
  }

  const mover = moverOf(ball, motion);
  const corridor = new Corridor();
  const near: number[] = [];
  follow(corridor, mover, 1);
  walls.search(corridor, { visit: (slot) => void near.push(slot) });
  const seen = new Mover();
  for (const slot of near) {
    const wall = walls.at(slot);
    if (wall.isSensor || wall.ignores(ball)) continue;
    const frame = frameOf(wall, progress.time);
    const { deg } = frame.turn;
    frame.see(mover, seen);
    const hit = sweep({ center: seen, radius: ball.radius }, rotate(motion, -deg), wall.given);
    const contact = hit?.contacts.find(({ normal }) => wall.blocks(normal.x, normal.y));
    if (!hit || !contact) continue;
    frame.unsee(Object.assign(seen, contact.point));
    take(
      hit,
      { x: seen.x, y: seen.y },
      rotate(contact.normal, deg),
      describeOther(state, wall.kind, slot),
    );
  }
  return casts.sort((a, b) => a.t - b.t || inOrder(a.other, b.other))[0] ?? null;
}

/** Everything that a ball here would touch or overlap. */
export function touching({ state, reader, survey }: Engine, ball: Ball & Named): Other[] {
  checkBall(ball, 'ball');
  const { walls, directory, progress } = state;
  const probe = moverOf(ball, { x: 0, y: 0 });
  const margin = ONE_MOMENT * ball.radius;
  const found: Other[] = [];
  const leg = new Leg();
  for (const slot of directory.ball.slots) {
    const { x, y, radius, body } = reader.read(slot, progress.time, leg);
    const touches =
      Math.hypot(x - probe.x, y - probe.y) <= (radius + ball.radius) * (1 + ONE_MOMENT);
    if (touches && !passThrough(ball, body.given)) found.push(describeOther(state, 'ball', slot));
  }
  for (const slot of survey.wallsNear(probe, margin)) {
    const wall = walls.at(slot);
    const touches = survey.touches(probe, slot, progress.time, margin) || survey.isInside(slot);
    if (touches && !wall.ignores(ball)) found.push(describeOther(state, wall.kind, slot));
  }
  return found.sort(inOrder);
}
