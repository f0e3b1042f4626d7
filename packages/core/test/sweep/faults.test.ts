import { overlap, sweep, sweepPair, vec, type Ball, type Shape, type Vec } from '@carom/core';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../support/expect.ts';
import { forSeeds } from '../support/random.ts';
import { arc, at, ball, circle, segment, similarity } from '../support/shapes.ts';

type Expected = { t: number; features: string[]; depth?: number } | null;

/** Exact cases stop being exact once turned and moved, which is what the tolerance is for. */
function expectAnywhere(b: Ball, motion: Vec, shapes: Shape[], expected: Expected) {
  const check = (map: ReturnType<typeof similarity>, factor: number) => {
    const hit = sweep(map.ball(b), map.vector(motion), shapes.map(map.shape));
    expect(hit?.contacts.map((contact) => contact.feature)).toEqual(expected?.features);
    if (!hit || !expected) return;
    expectClose(hit.t, expected.t);
    expectClose(hit.contacts[0].depth / factor, expected.depth ?? 0);
  };
  check(similarity({}), 1);
  forSeeds(300, (random) => {
    const factor = 10 ** random(-200, 200);
    const shift = vec.scale(at(random(-500, 500), random(-500, 500)), factor);
    check(similarity({ deg: Math.round(random(0, 360) * 64) / 64, factor, shift }), factor);
  });
}

describe('both ends of the move count', () => {
  test.each([
    ['outer', circle(100, 0, 10)],
    ['side', segment(90, -20, 90, 20)],
    ['start', segment(90, 0, 120, 0)],
    ['outer', arc(100, 0, 10, 100, 260)],
    ['inner', arc(0, 0, 90, -30, 30)],
  ])('%s', (feature, shape) => {
    expectAnywhere(ball(0, 0, 5), at(85, 0), [shape], { t: 1, features: [feature] });
    expectAnywhere(ball(85, 0, 5), at(1e-20, 0), [shape], { t: 0, features: [feature] });
    expectAnywhere(ball(0, 0, 5), at(85 - 1e-9, 0), [shape], null);
    expectAnywhere(ball(85, 0, 5), at(-20, 0), [shape], null);
  });
});

describe('a ball that starts overlapped', () => {
  const cup = arc(0, 0, 50, 10, 350);

  test('is stopped at once going deeper, and leaves freely', () => {
    const wall = [segment(-50, 0, 50, 0)];
    expectAnywhere(ball(0, 3, 5), at(9, -1), wall, { t: 0, features: ['side'], depth: 2 });
    expectAnywhere(ball(0, 3, 5), at(9, 1), wall, null);
    expectAnywhere(ball(0, 3, 5), at(90, 0), wall, null);
  });

  test('inside a disc is led out, not in', () => {
    const disc = [circle(0, 0, 20)];
    expectAnywhere(ball(4, 0, 5), at(-1, 0), disc, { t: 0, features: ['outer'], depth: 21 });
    expectAnywhere(ball(4, 0, 5), at(50, 0), disc, null);
    expectAnywhere(ball(0, 0, 5), at(50, 0), disc, null);
  });

  test('is not claimed by an end while the face is nearer', () => {
    expectAnywhere(ball(2, 3, 5), at(-10, 1), [segment(0, 0, 50, 0)], null);
  });

  test('leaves one end and is stopped where the other becomes the nearest', () => {
    const { x, y } = vec.fromDeg(10, 50);
    const expected = { t: 0.25, features: ['end'], depth: 12 - Math.hypot(52 - x, y) };
    expectAnywhere(ball(52, 5, 12), at(0, -20), [cup], expected);
  });

  test('on a chord that never gets clear is stopped where it begins to sink again', () => {
    expectAnywhere(ball(-47, -4, 5), at(0, 16), [cup], { t: 0.25, features: ['inner'], depth: 2 });
  });

  test('with its centre on a thin wall can only get shallower', () => {
    expectAnywhere(ball(0, 0, 5), at(3, 9), [segment(-50, 0, 50, 0)], null);
    expectAnywhere(ball(-50, 0, 5), at(9, 0), [cup], null);
    expectAnywhere(ball(-50, 0, 5), at(-9, 0), [cup], null);
  });
});

describe('arcs whose chord has no direction', () => {
  test.each([
    [0, 360],
    [20, 500],
    [30, -330],
    [30, -690],
  ])('%d° to %d° is a ring', (start, end) => {
    const ring = [arc(0, 0, 50, start, end)];
    expectAnywhere(ball(0, 0, 5), vec.fromDeg(start, 90), ring, { t: 0.5, features: ['inner'] });
  });

  test('equal angles are a point', () => {
    const point = [arc(0, 0, 50, 0, 0)];
    expectAnywhere(ball(0, 0, 5), at(90, 0), point, { t: 0.5, features: ['start'] });
    expectAnywhere(ball(0, 0, 5), at(-90, 0), point, null);
  });

  test('a sliver is not found again on the far side of its centre', () => {
    expectAnywhere(ball(0, 0, 5), at(-90, 0), [arc(0, 0, 50, -1e-13, 1e-13)], null);
  });

  test('an almost closed arc lets nothing through its slit', () => {
    const hit = sweep(ball(0, 0, 5), at(90, 0), arc(0, 0, 50, 1e-9, 360 - 1e-9));
    expectClose(hit?.t, 0.5);
    expect(hit?.contacts.map((contact) => contact.feature)).toEqual(['start', 'end']);
  });
});

describe('a ball too large for the inside', () => {
  const cup = [arc(0, 0, 3, 270, 90)];

  test('meets both ends', () => {
    expectAnywhere(ball(-14, 0, 5), at(20, 0), cup, { t: 0.5, features: ['start', 'end'] });
  });

  test('of exactly the same radius seats in the cup', () => {
    expectAnywhere(ball(-10, 0, 3), at(20, 0), cup, { t: 0.5, features: ['inner'] });
  });
});

describe('tangents', () => {
  test('along the inside is a hit at once', () => {
    const expected = { t: 0, features: ['inner'] };
    expectAnywhere(ball(45, 0, 5), at(0, 30), [arc(0, 0, 50, 300, 60)], expected);
    expectAnywhere(ball(45, 0, 5), at(0, 30), [arc(0, 0, 50, 0, 60)], expected);
  });

  test('off the end of the inside is free', () => {
    expectAnywhere(ball(45, 0, 5), at(0, 30), [arc(0, 0, 50, 300, 360)], null);
  });

  test('a straight that runs into a bend is a hit where the bend begins', () => {
    const track = [segment(50, -40, 50, 0), arc(0, 0, 50, 0, 180)];
    expectAnywhere(ball(45, -30, 5), at(0, 60), track, { t: 0.5, features: ['inner'] });
  });

  test('a graze of an outside or an end never blocks', () => {
    const grazed = [circle(30, 15, 10), arc(60, -15, 10, 0, 180), segment(80, 5, 80, 50)];
    expectAnywhere(ball(0, 0, 5), at(100, 0), grazed, null);
  });

  test('the joints of a floor are not felt', () => {
    const floor = Array.from({ length: 100 }, (_, i) => segment(i * 7, 5, i * 7 + 7, 5));
    expectAnywhere(ball(3, 0, 5), at(1000, 0), floor, null);
  });

  test('grazing an end does not let the ball sink along the side', () => {
    const hit = sweep(ball(-1, 5, 5), at(1e3, -1e-8), segment(0, 0, 1e3, 0));
    expect(hit?.t).toBeLessThan(0.01);
  });
});

test('no motion is no hit, even overlapped', () => {
  expectAnywhere(ball(1, 1, 5), at(0, 0), [circle(0, 0, 9), segment(0, 0, 9, 0)], null);
});

test('a speck is hit from far away', () => {
  const hit = sweep(ball(-1e9, 3e-3, 1e-3), at(2e9, 0), circle(0, 0, 4e-3));
  expectClose(hit?.center, at(-4e-3, 3e-3), 1e-6);
});

test('the least and greatest motions give finite answers', () => {
  expect(sweep(ball(0, 0, 1), at(5e-324, 5e-324), circle(1, 1, 1))?.t).toBe(0);
  expectClose(sweep(ball(0, 0, 1), at(1e300, 0), circle(9, 0, 1))?.center, at(7, 0));
});

describe('a ball of radius 0 is a ray', () => {
  test('that stops at thin walls', () => {
    const ray = ball(0, 0, 0);
    expectAnywhere(ray, at(20, 0), [segment(10, -5, 10, 5)], { t: 0.5, features: ['side'] });
    expectAnywhere(ray, at(20, 0), [arc(0, 0, 10, -9, 9)], { t: 0.5, features: ['inner'] });
    expectAnywhere(ray, at(20, 0), [arc(15, 0, 5, 90, 270)], { t: 0.5, features: ['outer'] });
  });

  test('that does not slip through a joint', () => {
    const corner = [segment(5, -5, 10, 0), segment(10, 0, 5, 5)];
    expectAnywhere(ball(0, 0, 0), at(20, 0), corner, { t: 0.5, features: ['side', 'side'] });
  });
});

describe('sweepPair', () => {
  test('meets in the middle, with the normal towards a', () => {
    expect(sweepPair(ball(0, 0, 1), at(8, 2), ball(11, 0, 2), at(-8, 2))).toEqual({
      t: 0.5,
      centerA: at(4, 1),
      centerB: at(7, 1),
      point: at(5, 1),
      normal: at(-1, 0),
    });
  });

  test('balls that move alike never meet, even overlapped', () => {
    expect(sweepPair(ball(0, 0, 2), at(8, 2), ball(1, 0, 2), at(8, 2))).toBeNull();
  });

  test('swapping the balls turns the normal round', () => {
    let hits = 0;
    forSeeds(500, (random) => {
      const some = () => at(random(-30, 30), random(-30, 30));
      const a = { center: some(), radius: random(0, 15) };
      const b = { center: some(), radius: random(0, 15) };
      const [moveA, moveB] = [some(), some()];
      const [one, other] = [sweepPair(a, moveA, b, moveB), sweepPair(b, moveB, a, moveA)];
      expectClose(other?.t, one?.t);
      if (!one || !other) return;
      hits++;
      expectClose(other.normal, vec.scale(one.normal, -1));
      expectClose(other.centerA, one.centerB);
    });
    expect(hits).toBeGreaterThan(50);
  });
});

describe('overlap', () => {
  test('gives the nearest part of each shape, and leaves out what only touches', () => {
    const shapes = [circle(10, 0, 5), segment(-3, -9, -3, 9), segment(0, 4, 0, 9)];
    expect(overlap(ball(0, 0, 5), shapes)).toEqual([
      { index: 1, feature: 'side', point: at(-3, 0), normal: at(1, 0), depth: 2 },
      { index: 2, feature: 'start', point: at(0, 4), normal: at(0, -1), depth: 1 },
    ]);
  });

  test('gives both ends when they tie', () => {
    const contacts = overlap(ball(50, 0, 10), arc(0, 0, 50, 10, 350));
    expect(contacts.map((contact) => contact.feature)).toEqual(['start', 'end']);
  });

  test.each([circle(0, 0, 2), arc(0, 0, 2, 0, 360), arc(0, 0, 0, 10, 90), segment(0, 0, 0, 0)])(
    'has a unit normal at the very centre of a $kind',
    (shape) => {
      const contacts = overlap(ball(0, 0, 5), shape);
      expect(contacts.length).toBeGreaterThan(0);
      for (const { normal } of contacts) expect(vec.length(normal)).toBe(1);
    },
  );
});
