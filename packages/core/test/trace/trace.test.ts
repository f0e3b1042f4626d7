import { overlap, trace, vec, type Ball, type Shape, type Vec } from '@carom/core';
import { describe, expect, test } from 'vitest';
import { clearance, distanceTo } from '../support/distance.ts';
import { expectClose, expectJsonSafe } from '../support/expect.ts';
import { forSeeds, latticeSweep, randomShape, randomSweep } from '../support/random.ts';
import { arc, at, ball, box, circle, segment, similarity, stadium } from '../support/shapes.ts';

/** The ball ends there after so many hits, however the scene is turned and moved. */
function expectEnd(
  b: Ball,
  motion: Vec,
  shapes: Shape[],
  restitution: number,
  end: Vec,
  hits: number,
) {
  forSeeds(200, (random) => {
    const deg = Math.round(random(0, 360) * 64) / 64;
    const map = similarity({
      deg,
      mirror: random() < 0.5,
      shift: at(random(-99, 99), random(-99, 99)),
    });
    const result = trace(map.ball(b), map.vector(motion), shapes.map(map.shape), { restitution });
    expectClose(result.center, map.point(end));
    expect(result.hits).toHaveLength(hits);
    expect(result.remaining).toEqual(at(0, 0));
  });
}

describe('bounces', () => {
  const floor = [segment(-99, 0, 99, 0)];

  test('a free move is one leg', () => {
    expect(trace(ball(1, 2, 1), at(3, 4), [])).toEqual({
      hits: [],
      center: at(4, 6),
      remaining: at(0, 0),
      motion: at(3, 4),
      legs: [{ from: at(1, 2), to: at(4, 6), fromT: 0, toT: 1 }],
    });
  });

  test.each([1, 0.5, 0])('restitution %d scales only the part into the wall', (restitution) => {
    expectEnd(ball(0, -15, 5), at(20, 20), floor, restitution, at(20, -5 - 10 * restitution), 1);
  });

  test('each t is a fraction of the whole move', () => {
    const { hits } = trace(ball(50, 50, 5), at(250, 0), box(100, 100));
    expectClose(
      hits.map((hit) => hit.t),
      [0.18, 0.54, 0.9],
    );
  });

  test('a hit at the very end is reported, and turns the motion', () => {
    const { hits, motion } = trace(ball(0, -15, 5), at(0, 10), floor);
    expect(hits.map((hit) => hit.t)).toEqual([1]);
    expect(motion).toEqual(at(0, -10));
  });

  test('what maxHits leaves can be travelled later', () => {
    const [start, motion, walls] = [ball(50, 50, 5), at(900, 370), box(100, 100)];
    const part = trace(start, motion, walls, { maxHits: 3 });
    expect(part.hits).toHaveLength(3);
    const rest = trace({ ...start, center: part.center }, part.remaining, walls);
    expectClose(rest.center, trace(start, motion, walls).center);
  });
});

describe('contacts made at once', () => {
  const wedge = [segment(0, 0, 100, 30), segment(0, 0, 100, -30)];
  const seat = Math.hypot(100, 30) / 6;

  test('send a ball straight back out of a corner', () => {
    expectEnd(ball(50, 50, 5), at(90, 90), box(100, 100), 1, at(50, 50), 1);
    expectEnd(ball(seat + 20, 0, 5), at(-40, 0), wedge, 0.5, at(seat + 10, 0), 1);
  });

  test('send it straight back from both ends of an arc', () => {
    expectEnd(ball(-14, 0, 5), at(20, 0), [arc(0, 0, 3, 270, 90)], 1, at(-14, 0), 1);
  });

  test('stop a ball that slides into a wedge', () => {
    expectEnd(ball(80, 10, 5), at(-200, 40), wedge, 0, at(seat, 0), 2);
  });

  test.each([0, 0.5, 1])('let a ball along a channel of its own width, at restitution %d', (e) => {
    const channel = [segment(-9, 5, 99, 5), segment(-20, -5, 70, -5)];
    expectEnd(ball(0, 0, 5), at(40, 30), channel, e, at(40, 0), 1);
  });

  test('hold a ball still in a ring of its own size', () => {
    expect(trace(ball(0, 0, 5), at(4, 3), arc(0, 0, 5, 0, 360)).center).toEqual(at(0, 0));
  });
});

describe('sliding round an inside', () => {
  const ring = arc(0, 0, 50, 0, 360);
  const quarter = (45 * Math.PI) / 2;
  const rim = ball(45, 0, 5);

  test.each([0, 0.5, 1])('is one hit at constant speed, at restitution %d', (restitution) => {
    expectEnd(rim, at(0, 9 * quarter), [ring], restitution, at(0, 45), 1);
  });

  test('begins within 1e-6 rad of the tangent, and not outside it', () => {
    expect(trace(rim, at(0.9e-6, 1), ring).hits).toHaveLength(1);
    expect(trace(rim, at(1.1e-6, 1), ring).hits).toHaveLength(64);
  });

  test('is drawn as one curved leg', () => {
    const around = { center: at(0, 0), turnDeg: -90 };
    expectClose(trace(rim, at(0, -quarter), ring).legs, [
      { from: at(45, 0), to: at(0, -45), fromT: 0, toT: 1, around },
    ]);
  });

  test('leaves the end of the arc along its tangent', () => {
    expectEnd(rim, at(0, quarter + 30), [arc(0, 0, 50, 340, 90)], 0, at(-30, 45), 1);
  });

  test('laps a stadium with one hit a bend', () => {
    const lap = 160 + 50 * Math.PI;
    expectEnd(ball(0, 25, 5), at(3 * lap, 0), stadium(40, 30), 1, at(0, 25), 6);
  });

  test('follows a track of its own width into a bend', () => {
    const track = [
      segment(40, -30, 40, 0),
      segment(50, -30, 50, 0),
      arc(0, 0, 50, 0, 180),
      arc(0, 0, 40, 0, 180),
    ];
    expectEnd(ball(45, -20, 5), at(0, 20 + quarter), track, 0, at(0, 45), 1);
  });

  test('passes onto a tighter curve that begins on its tangent', () => {
    const tighter = arc(0, 25, 25, 90, 270);
    expectEnd(rim, at(0, quarter + 10 * Math.PI), [ring, tighter], 0, at(-20, 25), 2);
  });

  test.each([
    ['side', segment(-5, 0, -5, 60)],
    ['start', segment(-5, 45, -30, 45)],
    ['outer', circle(-15, 45, 10)],
    ['outer', arc(-15, 45, 10, 300, 60)],
    ['inner', arc(15, 45, 20, 120, 240)],
  ])('is stopped or sent back by a %s in the way', (feature, shape) => {
    expectEnd(rim, at(0, 2 * quarter), [ring, shape], 0, at(0, 45), 2);
    expectEnd(rim, at(0, 2 * quarter), [ring, shape], 1, at(45, 0), 2);
    const contacts = trace(rim, at(0, 2 * quarter), [ring, shape]).hits[1]?.contacts;
    expect(contacts).toMatchObject([{ index: 1, feature }]);
  });

  test('stops at the first thing in the way, whatever it is', () => {
    let stopped = 0;
    forSeeds(3000, (random) => {
      const shape = randomShape(random);
      const sense = random() < 0.5 ? 1 : -1;
      const { hits, legs } = trace(rim, at(0, sense * 5 * quarter), [ring, shape], { maxHits: 2 });
      if (overlap(rim, shape).length > 0) return;
      const turnDeg = legs[0]?.around?.turnDeg ?? 0;
      const gaps = Array.from(
        { length: 201 },
        (_, i) => distanceTo(shape, vec.fromDeg((turnDeg * i) / 200, 45)) - 5,
      );
      expect(Math.min(...gaps)).toBeGreaterThan(-1e-9);
      if (hits.length < 2) return expectClose(turnDeg, sense * 450);
      stopped++;
      expectClose(gaps.at(-1), 0);
    });
    expect(stopped).toBeGreaterThan(1000);
  });
});

test.each([
  ['random scenes', randomSweep],
  ['scenes full of exact ties', latticeSweep],
])('in %s no ball ends deeper than it began, or faster', (_, generate) => {
  forSeeds(6000, (random) => {
    const { ball: start, motion, obstacles } = generate(random);
    const restitution = [0, 0.5, 1][Math.floor(random(0, 3))] ?? 1;
    const result = trace(start, motion, obstacles, { restitution });
    expectJsonSafe(result);
    const allowed = Math.min(start.radius, clearance(obstacles, start.center));
    expect(clearance(obstacles, result.center)).toBeGreaterThan(allowed - 1e-9);
    expect(vec.length(result.motion)).toBeLessThan(vec.length(motion) + 1e-9);
    const times = result.hits.map((hit) => hit.t);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
  });
});
