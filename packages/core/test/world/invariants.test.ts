import { createWorld, sweepPair, vec, type Scene } from '@carom/core';
import { expect, test } from 'vitest';
import { expectClose } from '../support/expect.ts';
import { faultInWorld } from '../support/judge-world.ts';
import { forSeeds, seeded } from '../support/random.ts';
import { at, box, circle, similarity } from '../support/shapes.ts';
import {
  body,
  gas,
  momentumOf,
  randomWorld,
  sceneOf,
  watched,
  worstOverlap,
} from '../support/worlds.ts';

test('in random pens nothing escapes, sinks too deep or gains energy', () => {
  forSeeds(60, (random) => {
    const { scene, holds } = randomWorld(random);
    expect(faultInWorld(scene, holds, 15)).toBeNull();
  });
});

test('balls jammed into a sharp corner under gravity stay out of each other', () => {
  const { scene, holds } = randomWorld(seeded(434));
  expect(faultInWorld(scene, holds, 13)).toBeNull();
});

test('the bits do not depend on how time is cut, on budgets, or on cloning', () => {
  forSeeds(60, (random) => {
    const { scene } = randomWorld(random);
    const whole = watched(scene);
    whole.run(1);

    let world = createWorld(scene);
    while (world.time < 1) {
      const step = world.time > 0.5 && random() < 0.2 ? 1 - world.time : random(0, 0.05);
      if (world.time + step > 1) continue;
      if (random() < 0.2) world.advanceToImpact(step);
      else world.advance(step, { maxEvents: Math.floor(random(0, 2000)) });
      world.positions();
      if (random() < 0.2) world = world.clone();
    }
    world.advance(0);
    expect(world.snapshot()).toEqual(whole.world.snapshot());
    expect(world.impactCount).toBe(whole.impacts.length);
  });
});

test('without walls momentum is kept, and each impulse is what the ball gained', () => {
  forSeeds(60, (random) => {
    const { scene: penned } = randomWorld(random);
    const scene = { ...penned, obstacles: [], gravity: at(0, 0) };
    const { world, impacts, run } = watched(scene);
    const after = run(1e6);
    expectClose(momentumOf(world.snapshot()), momentumOf(scene), 1e-8);
    if (scene.restitution !== 1) return;
    scene.balls.forEach(({ velocity, mass = 1 }, index) => {
      const gained = impacts.reduce((sum, { ball, other, normal, impulse }) => {
        const sign = ball === index ? 1 : other.index === index ? -1 : 0;
        return vec.addScaled(sum, normal, (sign * impulse) / mass);
      }, velocity);
      expectClose(after[index]?.velocity, gained, 1e-8);
    });
  });
});

test('two balls meet when sweepPair says, under gravity too', () => {
  let hits = 0;
  forSeeds(300, (random) => {
    const a = body(-20, 0, random(1, 9), random(0, 40), random(-9, 9));
    const b = body(20, random(-9, 9), random(1, 9), random(-40, 0), random(-9, 9));
    const { impacts, run } = watched(sceneOf([a, b], [], { gravity: at(random(-9, 9), 50) }));
    run(1);
    const hit = sweepPair(a, a.velocity, b, b.velocity);
    expectClose(
      impacts.map(({ time, normal }) => [time, normal]),
      hit ? [[hit.t, hit.normal]] : [],
    );
    if (hit) hits++;
  });
  expect(hits).toBeGreaterThan(50);
});

test('the first impacts are the same in any units, at any angle', () => {
  forSeeds(100, (random) => {
    const { scene: full } = randomWorld(random);
    const scene = { ...full, balls: full.balls.slice(0, 3), restitution: 0.8 };
    const map = similarity({ deg: Math.round(random(0, 360)), factor: 10 ** random(-30, 30) });
    const mapped = {
      ...scene,
      gravity: map.vector(scene.gravity ?? at(0, 0)),
      balls: scene.balls.map((ball) => ({
        ...map.ball(ball),
        velocity: map.vector(ball.velocity),
      })),
      obstacles: scene.obstacles.map(map.shape),
    };
    const timesIn = (one: Scene) => {
      const { impacts, run } = watched(one);
      run(1);
      return impacts.slice(0, 3).map((impact) => impact.time);
    };
    expectClose(timesIn(mapped), timesIn(scene), 1e-7);
  });
});

test.each([
  ['one giant', (i: number) => (i === 0 ? 30 : 0.5)],
  ['every size', (i: number) => Math.max(0.3, 25 / (i + 1) ** 0.8)],
])('the grid misses no pair among balls of %s', (_, radiusOf) => {
  for (const pull of [0, 20]) {
    const random = seeded(5);
    const balls = [body(100, 100, radiusOf(0), 20, 10, 30)];
    while (balls.length < 600) {
      const radius = radiusOf(balls.length);
      const place = () => random(radius, 200 - radius);
      const next = body(place(), place(), radius, random(-30, 30), random(-30, 30));
      if (balls.every((one) => vec.distance(one.center, next.center) > one.radius + radius))
        balls.push(next);
    }
    const { world, run } = watched(sceneOf(balls, box(200, 200), { gravity: at(0, pull) }));
    for (let frame = 0; frame < 60; frame++) {
      run(0.1);
      expect(worstOverlap(world.snapshot())).toBeLessThan(pull === 0 ? 1e-9 : 1e-6);
    }
    expect(world.impactCount).toBeGreaterThan(1000);
  }
});

test.each([0.05, 0.2, 0.5])(
  'no peg is missed in a gas of packing %d, nor one that was moved',
  (packing) => {
    const random = seeded(3);
    const scene = gas(20, packing, random);
    const pitch = Math.sqrt(Math.PI / packing);
    const world = createWorld(scene);
    const freePeg = () => {
      const { balls } = world.snapshot();
      for (;;) {
        const center = at(random(0, 20 * pitch), random(0, 20 * pitch));
        if (balls.every((one) => vec.distance(one.center, center) > 1.1))
          return circle(center.x, center.y, 0.1);
      }
    };
    const pegs = Array.from({ length: 12 }, () => world.addObstacle(freePeg()));
    for (let frame = 0; frame < 200; frame++) {
      if (frame === 100) for (const peg of pegs) world.updateObstacle(peg, freePeg());
      world.advance(0.25);
      expect(worstOverlap(world.snapshot())).toBeLessThan(1e-9);
    }
  },
);

test('a cloud that drifts far from where it began still collides, on few events', () => {
  const cloud = gas(15, 0.3, seeded(2));
  const balls = cloud.balls.map((ball) => ({
    ...ball,
    velocity: vec.add(ball.velocity, at(500, 0)),
  }));
  const world = createWorld(sceneOf(balls, [circle(-99, 0, 1)], { gravity: at(0, 100) }));
  for (let frame = 0; frame < 40; frame++) {
    world.advance(0.5);
    expect(worstOverlap(world.snapshot())).toBeLessThan(1e-6);
  }
  expect(world.advance(1e7, { maxEvents: 200_000 }).status).toBe('complete');
});
