import {
  createWorld,
  outlineGeometry,
  vec,
  type Scene,
  type SceneObstacle,
  type SceneOutline,
} from '@carom/core';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../support/expect.ts';
import { forSeeds } from '../support/random.ts';
import { arc, at, box, circle, segment } from '../support/shapes.ts';
import { body, energyOf, sceneOf, watched, worstOverlap } from '../support/worlds.ts';

const gravity = at(0, 1000);

describe('move', () => {
  const paddle = { ...segment(0, -10, 0, 10), id: 'paddle' };

  test.each([1, 1e-3, 1e-9])(
    'strikes with the speed of a swipe that takes %d s, and stops exactly',
    (seconds) => {
      const { world, impacts, run } = watched(sceneOf([body(50, 0, 2)], [paddle]));
      run(0.25);
      world.move('paddle', { by: at(100.1, 0) }, seconds);
      expectClose((run(2)[0]?.velocity.x ?? NaN) * seconds, 200.2, 1e-6);
      expect(impacts).toMatchObject([{ other: { kind: 'obstacle', index: 0, id: 'paddle' } }]);
      expect(world.obstacle('paddle')).toEqual({ ...segment(100.1, -10, 100.1, 10), id: 'paddle' });
    },
  );

  test('replaces the last call from where the wall then is', () => {
    const { world, run } = watched(sceneOf([], [{ ...paddle, velocity: at(0, 1) }]));
    run(1);
    world.move('paddle', { by: at(10, 0) }, 1);
    run(0.5);
    world.move('paddle', { turnDeg: 90 }, 1);
    run(9);
    expectClose(world.obstacle(0), { ...segment(15, 1, -5, 1), id: 'paddle' });
    expect(world.movedWalls()).toMatchObject([{ shift: at(5, 1), turnDeg: 90, isMoving: false }]);
  });

  test('never passes through a ball, however a flipper is flicked', () => {
    forSeeds(40, (random) => {
      const flipper = { ...segment(0, 0, 60, 0), id: 'flipper', pivot: at(0, 0) };
      const ball = body(random(10, 50), -random(3, 30), 3, 0, random(0, 200));
      const { world, impacts, run } = watched(
        sceneOf([ball], [flipper], { gravity, restitution: random(), friction: 0.2 }),
      );
      const seconds = 10 ** random(-5, -1);
      world.move('flipper', { turnDeg: -80 }, seconds);
      for (let frame = 0; frame < 20; frame++) {
        run(seconds / 20);
        expect(worstOverlap(world.snapshot())).toBeLessThan(1e-4);
      }
      expect(impacts.length).toBeGreaterThan(0);
    });
  });
});

describe('a wall with a course', () => {
  const piston = { ...segment(0, 0, 0, 9), velocity: at(4, 0), reverseEvery: 2 };

  test('goes back and forth, and its snapshot goes on with the same stroke', () => {
    const world = createWorld(sceneOf([], [piston]));
    world.advance(2.5);
    expect(world.obstacle(0)).toMatchObject({
      start: at(6, 0),
      velocity: at(-4, 0),
      reverseIn: 1.5,
    });
    const resumed = createWorld(world.snapshot());
    for (const one of [world, resumed]) one.advance(1001);
    expect(resumed.obstacle(0)).toEqual(world.obstacle(0));
    expect(world.obstacle(0)).toMatchObject({ start: at(2, 0) });
  });

  test('keeps it through a change of colour or surface', () => {
    const world = createWorld(sceneOf([], [piston]));
    world.advance(1);
    world.updateObstacle(0, { color: 'red' });
    world.updateObstacle(0, { friction: 1 });
    world.advance(2);
    expect(world.obstacle(0)).toMatchObject({ start: at(4, 0), color: 'red', friction: 1 });
  });

  test('lifts a pile, and loses none of it', () => {
    const balls = Array.from({ length: 30 }, (_, i) =>
      body(11 + (i % 5) * 22 + (i % 3), 389 - Math.floor(i / 5) * 22, 10),
    );
    const lift = { ...segment(0, 400, 115, 400), velocity: at(0, -40), reverseEvery: 1.5 };
    const sides = [segment(0, 0, 0, 400), segment(115, 0, 115, 400)];
    const { world, run } = watched(
      sceneOf(balls, [lift, ...sides], { gravity, restitution: 0.3, friction: 0.3 }),
    );
    for (let frame = 0; frame < 40; frame++) {
      run(0.1);
      expect(worstOverlap(world.snapshot())).toBeLessThan(0.015);
    }
    expectClose(Math.max(...run(0.1).map((ball) => ball.center.y)), 390 - 44, 0.1);
  });

  test.each([
    [0, 0.5, 0],
    [1, 5, 0],
    [0.5, 500, 0],
    [0.5, 0.5, 1000],
    [0, 50, 1000],
  ])(
    'that crushes a ball at restitution %d, speed %d and gravity %d says so at once',
    (restitution, speed, pull) => {
      const walls = [...box(100, 40), { ...segment(30, 0, 30, 40), velocity: at(-speed, 0) }];
      const world = createWorld(
        sceneOf([body(10, 35, 5)], walls, { restitution, gravity: at(0, pull) }),
      );
      expect(world.advance(100)).toMatchObject({ status: 'jammed', ball: 0 });
      expectClose(world.time * speed, 20, 0.1);
      world.removeObstacle(4);
      expect(world.advance(1e-3).status).toBe('complete');
    },
  );

  test('carries a block round with it, as a drum does, while it grips', () => {
    const drum = { ...arc(0, 0, 100, 0, 360), spinDegPerSec: 10, friction: 0.5 };
    const { run } = watched(
      sceneOf([{ ...body(0, 95, 5, (-1000 * Math.PI) / 180), turns: false }], [drum], { gravity }),
    );
    expectClose(vec.toDeg(run(2)[0]?.center ?? at(0, 0)), 90 + (20 * 100) / 95, 1e-6);
  });

  test('flings a ball along a smooth spoke as r cosh ωt', () => {
    const spoke = { ...segment(0, -1, 500, -1), pivot: at(0, 0), spinDegPerSec: 180 / Math.PI };
    const { run, impacts } = watched(
      sceneOf([body(10, 0, 1, 0.001, 10)], [spoke], { restitution: 0 }),
    );
    expectClose(
      run(3)[0]?.center,
      vec.fromDeg((3 * 180) / Math.PI, 10 * Math.cosh(3) + 0.001 * Math.sinh(3)),
      1e-5,
    );
    expect(impacts).toEqual([]);
  });
});

describe('what a wall does to a ball', () => {
  const wall = segment(10, -9, 10, 9);
  const speedAfter = (
    obstacle: SceneObstacle,
    ball = body(0, 0, 1, 5),
    rest: Partial<Scene> = {},
  ) => watched(sceneOf([ball], [obstacle], rest)).run(10)[0]?.velocity.x;

  test('a kick adds its speed, even to a ball that was only resting on it', () => {
    expect(speedAfter({ ...wall, kick: 7, restitution: 0.5 })).toBe(-9.5);
    const pad = { ...segment(-9, 1, 9, 1), kick: 100 };
    const { run } = watched(sceneOf([body(0, 0, 1)], [pad], { gravity, restitution: 0 }));
    expectClose(run(0.1)[0]?.center.y, -5, 1e-3);
  });

  test('a one-way wall lets a ball through, and holds it on the far side', () => {
    expect(speedAfter({ ...wall, oneWay: at(1, 0) })).toBe(5);
    expect(speedAfter({ ...wall, oneWay: at(-1, 0) })).toBe(-5);
    const shelf = { ...segment(-9, 0, 9, 0), oneWay: at(0, -1) };
    const heightFrom = (speed: number) =>
      watched(sceneOf([body(0, 5, 1, 0, -speed)], [shelf], { gravity, restitution: 0 })).run(1)[0]
        ?.center.y;
    expectClose(heightFrom(120), -1);
    // Its centre gets above the shelf, but it is never clear.
    expect(heightFrom(105)).toBeGreaterThan(100);
  });

  test('things pass through each other if either ignores the group of the other', () => {
    const ball = { ...body(0, 0, 1, 5), group: 'ghosts' };
    expect(speedAfter({ ...wall, ignores: ['ghosts'] }, ball)).toBe(5);
    expect(speedAfter({ ...wall, group: 'glass' }, { ...ball, ignores: ['glass'] })).toBe(5);
    expect(speedAfter({ ...wall, group: 'glass', ignores: ['others'] }, ball)).toBe(-5);
    expect(
      watched(sceneOf([ball, { ...body(9, 0, 1), ignores: ['ghosts'] }])).run(9)[0]?.velocity.x,
    ).toBe(5);
  });
});

describe('an outline', () => {
  const outlined = (outline: SceneOutline, ball = body(0, 0, 1, 5), rest: Partial<Scene> = {}) =>
    watched(sceneOf([ball], [], { outlines: [outline], ...rest }));
  const brick = { kind: 'box', center: at(0, 0), width: 20, height: 10 } as const;

  test('is a room, or if solid lets out a ball that began inside and then keeps it out', () => {
    expect(outlined({ ...brick, id: 'room' }).world.advanceToImpact(9).impacts).toMatchObject([
      { time: 1.8, other: { kind: 'outline', index: 0, id: 'room' } },
    ]);
    const { world, run, impacts } = outlined({ ...brick, solid: true });
    run(4);
    expect(impacts).toEqual([]);
    world.updateBall(0, { velocity: at(-5, 0) });
    expectClose(run(2)[0]?.velocity, at(5, 0));
  });

  test('is a rail of thousands of arcs that a ball laps with no impact and no loss', () => {
    const rail = {
      kind: 'ellipse',
      center: at(0, 0),
      radiusX: 200,
      radiusY: 100,
      tolerance: 1e-8,
    } as const;
    expect(outlineGeometry(rail).pieces.length).toBeGreaterThan(2000);
    const { run, impacts } = outlined(rail, body(0, 95, 5, 400), { restitution: 0 });
    expectClose(vec.length(run(5)[0]?.velocity ?? at(0, 0)), 400, 1e-6);
    expect(impacts).toEqual([]);
  });

  test('is a roller coaster that keeps the energy of its ball', () => {
    const track = {
      kind: 'path',
      d: 'M-50 0 L0 0 C100 0 150 100 250 100 S400 20 500 20 S600 -100 600 -200',
    } as const;
    const { world, run, impacts } = outlined(track, body(-20, -5, 5, 30), {
      gravity,
      restitution: 0,
    });
    const before = energyOf(world.snapshot());
    const reach = Math.max(...Array.from({ length: 50 }, () => run(0.1)[0]?.center.x ?? NaN));
    expect(reach).toBeGreaterThan(500);
    expectClose(energyOf(world.snapshot()), before, 1e-6 * 1000 * 100);
    expect(impacts).toEqual([]);
  });

  test('moves and turns, and is given where it now is', () => {
    const { world, run } = outlined(
      { ...brick, center: at(-30, 0), velocity: at(10, 0) },
      body(0, 0, 1),
    );
    expectClose(run(3)[0]?.velocity, at(20, 0));
    world.updateOutline(0, { velocity: undefined, spinDegPerSec: 10 });
    run(3);
    expectClose(world.outline(0), { ...brick, angleDeg: 30, spinDegPerSec: 10 });
    expect(world.addOutline({ ...brick, id: 'more' })).toBe(1);
    world.removeOutline(0);
    expect([world.outlineCount, world.find('more')]).toEqual([
      1,
      { kind: 'outline', index: 0, id: 'more' },
    ]);
  });
});

test('walls that come and go by the hundred are all met, and none that has gone', () => {
  const world = createWorld(
    sceneOf(
      [body(0, 0, 1)],
      Array.from({ length: 100 }, (_, i) => circle(i, 50, 0.3)),
    ),
  );
  for (let round = 0; round < 200; round++) {
    world.updateBall(0, { center: at(0, 0), velocity: at(1, 0) });
    world.addObstacle({ ...circle(5 + round, 0, 1), id: 'target' });
    world.addObstacle(circle(round, -50, 0.3));
    expect(world.advanceToImpact(999).impacts).toMatchObject([
      { point: at(4 + round, 0), other: { id: 'target' } },
    ]);
    world.removeObstacle('target');
  }
});
