import { createWorld, vec, type Scene, type SceneObstacle, type SceneOutline } from '@carom/core';
import { expect, test } from 'vitest';
import { expectClose } from '../support/expect.ts';
import { pick, seeded, type Random } from '../support/random.ts';
import { arc, at, segment } from '../support/shapes.ts';
import { body, energyOf, sceneOf, watched } from '../support/worlds.ts';

// Scenes as people draw them: with no room to spare, a little overlapped, or with corners in curves.

const room = (width: number, height: number, cornerRadius: number): SceneOutline => ({
  kind: 'box',
  center: at(0, 0),
  width,
  height,
  cornerRadius,
});

/** Lines and arcs that nearly join smoothly, with their numbers rounded as in a file. */
function roughTrack(random: Random): string {
  let [end, heading, d] = [at(0, 0), 0, 'M-3 0H0'];
  for (let i = 0; i < 6; i++) {
    heading += pick(random, [0, 0.05, 2]) * random(-1, 1);
    const turn = pick(random, [0, 1, 1]) * (random(-35, 35) - heading / 2);
    const chord = pick(random, [0.05, 1, 3]) * random(0.5, 1.5);
    end = vec.add(end, vec.fromDeg(heading + turn / 2, chord));
    const radius = Math.abs(chord / 2 / vec.fromDeg(turn / 2).y).toFixed(4);
    d += turn === 0 ? 'L' : `A${radius} ${radius} 0 0 ${+(turn > 0)} `;
    d += `${end.x.toFixed(4)} ${end.y.toFixed(4)}`;
    heading += turn;
  }
  return d;
}

test.each<[string, Partial<Scene>]>([
  ['a round lane of its own width', { obstacles: [0.9, 1.1].map((r) => arc(0, 0, r, 0, 360)) }],
  ['an oval one', { outlines: [0.9, 1.1].map((r) => room(4 + 2 * r, 2 * r, r)) }],
  ['corners barely wider than itself', { outlines: [room(2.2, 2.2, 0.101)] }],
])('a weightless ball keeps its speed round %s', (_, walls) => {
  for (const restitution of [0, 1]) {
    const { world, run } = watched(sceneOf([body(0, -1, 0.1, 7)], [], { ...walls, restitution }));
    run(3);
    expectClose(vec.length(world.ball(0).velocity), 7, 1e-6);
    expect(world.impactCount).toBe(0);
  }
});

test.each([0.5, 1])('a ball placed in a floor slides on as it rises, at restitution %d', (e) => {
  const { world, run } = watched(
    sceneOf([body(0, 0.05, 0.1, 1)], [segment(-9, 0, 9, 0)], {
      gravity: at(0, -9.8),
      restitution: e,
    }),
  );
  run(3);
  expectClose(world.ball(0).center.y, 0.1, 1e-3);
  // Where nothing is lossy, its speed pays for the last 1/64 of the radius: gr/64 = 0.015.
  expectClose(world.ball(0).velocity.x, 1, e === 1 ? 0.016 : 1e-9);
});

test('a ball rolls round the corner between two curves in a few steps', () => {
  for (let i = 0; i < 24; i++) {
    const d = `M-9 ${5 + i / 7}Q-4 ${1 + i / 11} 0.3 0.1Q4 ${1 + i / 13} 9 6`;
    const outlines: SceneOutline[] = [{ kind: 'path', d }];
    const ball = body(0.3 + Math.sin(-0.1), 0.1 - Math.cos(0.1), 1, Math.cos(0.1), -Math.sin(0.1));
    const world = createWorld(sceneOf([ball], [], { outlines, gravity: at(0, 9), restitution: 0 }));
    expect(world.advance(0.3, { maxEvents: 500 }).status, d).toBe('complete');
    expect(world.impactCount).toBe(0);
  }
});

test('a slight kink turns a sliding ball off the track, as one impact', () => {
  // A bump of radius 1 rises from the floor at 2°. The ball's centre meets it at an angle of α.
  const kink = (2 * Math.PI) / 180;
  const bump = arc(Math.sin(kink), Math.cos(kink), 1, 268, 330);
  const scene = sceneOf([body(-1, -1, 1, 5)], [segment(-9, 0, 0, 0), bump], {
    gravity: at(0, 9),
    restitution: 0,
  });
  const { world, run } = watched(scene);
  world.advanceToImpact(1);
  const cos = (1 + Math.cos(kink)) / 2;
  expectClose(world.ball(0).velocity, at(5 * cos * cos, -5 * cos * Math.sqrt(1 - cos * cos)));
  run(1);
  expect(world.impactCount).toBe(1);
});

test('no track with kinks and tight bends jams a ball, stalls it or speeds it up', () => {
  const random = seeded(14);
  const tracks = Array.from({ length: 80 }, () => roughTrack(random));
  const hook = 'A5.6374 5.6374 0 0 1 2.9729 .8476A.1006 .1006 0 0 0 3.0412 .8616';
  for (const d of [`M-3 0H0${hook}A.1713 .1713 0 0 0 3.1028 .8394L5.822-1.4967`, ...tracks]) {
    const radius = d.includes(hook) ? 0.1 : pick(random, [0.1, 0.5]);
    const scene = sceneOf([body(-2.5, -radius, radius, 5)], [], {
      outlines: [{ kind: 'path', d }],
      gravity: at(0, 9),
      restitution: pick(random, [0, 0.3]),
    });
    const world = createWorld(scene);
    for (let frame = 0; frame < 10; frame++) {
      const before = energyOf(world.snapshot());
      expect(world.advance(0.25, { maxEvents: 3000 }).status, d).toBe('complete');
      expect(energyOf(world.snapshot()) - before, d).toBeLessThan(1e-3 * 12.5);
    }
  }
});

const gate = (spinDegPerSec: number): SceneObstacle => ({
  ...segment(1, 0, 2, 0),
  pivot: at(1, 0),
  spinDegPerSec,
  reverseEvery: 4,
});

function restsBeside(wall: SceneObstacle) {
  const times: number[] = [];
  const scene = sceneOf([body(0, 0, 0.1, 1)], [wall], { table: { sliding: 1 } });
  const world = createWorld(scene, { onRest: (time) => times.push(time) });
  expect(world.advance(3).status).toBe('complete');
  return { world, times };
}

test.each<[string, SceneObstacle]>([
  ['a gate that swings short of it', gate(40)],
  ['a sensor that turns', { ...segment(0.5, -1, 0.5, 1), spinDegPerSec: 90, sensor: true }],
])('a puck comes to rest beside %s', (_, wall) => {
  const { world, times } = restsBeside(wall);
  world.advance(20);
  expectClose(times, [1]);
  expect([world.isAtRest, world.impactCount]).toEqual([true, 0]);
});

test('a puck that a gate is going to reach is not at rest', () => {
  const { world, times } = restsBeside(gate(43));
  expect([world.isAtRest, times]).toEqual([false, []]);
  // The gate touches it 0.1 from its centre, which is 0.5 from the pivot.
  const [impact] = world.advanceToImpact(9).impacts;
  expectClose(impact?.time, (180 - (Math.asin(0.2) * 180) / Math.PI) / 43, 1e-9);
});

test('a tick of balls that lie on top of each other counts by its contacts', () => {
  const balls = Array.from({ length: 100 }, () => body(0, 1, 1));
  const scene = sceneOf(balls, [segment(-99, 0, 99, 0)], { gravity: at(0, -1), restitution: 0.5 });
  // A tick lasts 1/16 s and has 4,950 contacts.
  const { status, elapsed } = createWorld(scene).advance(9, { maxEvents: 400 });
  expect(status).toBe('budget');
  expect(elapsed).toBeLessThan(1 / 8);
});

test('a ball placed in three walls that surround it stays where it is', () => {
  const walls = [segment(-9, 0.8, 9, 0.8), segment(-3, 2, 2, -3), segment(2.5, 2, -2.5, -3)];
  const world = createWorld(
    sceneOf([body(0, 0, 1)], walls, { gravity: at(0, 10), restitution: 0 }),
  );
  expect(world.advance(5).status).toBe('complete');
  expect(Math.hypot(...world.positions())).toBeLessThan(1e-3);
});

test.each([0, 0.5])(
  'a ball that slides over one end of an arc stops in a gap too narrow for it, at restitution %d',
  (restitution) => {
    // The ends are at (±3, 0), under a ball of radius 5 that starts near the top of the left one.
    const ring = arc(0, 4, 5, vec.toDeg(at(3, -4)), vec.toDeg(at(-3, -4)));
    const start = vec.add(at(-3, 0), vec.fromDeg(-60, 5));
    const world = createWorld(
      sceneOf([body(start.x, start.y, 5, 0, 0)], [ring], { gravity: at(0, 100), restitution }),
    );
    expect(world.advance(10, { maxEvents: 20_000 }).status).toBe('complete');
    expect(world.isAtRest).toBe(true);
    expect(vec.distance(world.ball(0).center, at(0, -4))).toBeLessThan(0.02);
  },
);
