import { createWorld, type Scene, type SceneObstacle } from '@carom/core';
import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { describeScene, sceneToSvg, SweepFigure } from '../../src/index.ts';
import { passageIn, routeIn } from '../../src/sweep/passage.ts';
import { SEEDED } from './arbitraries.ts';

const ball = { center: { x: 0, y: 0 }, radius: 5, velocity: { x: 100, y: 0 }, ignores: ['ghost'] };
const wall = (x: number, role: object = {}): SceneObstacle => ({
  kind: 'segment',
  start: { x, y: -50 },
  end: { x, y: 50 },
  ...role,
});
const among = (...obstacles: SceneObstacle[]): Scene => ({ version: 2, balls: [ball], obstacles });
const PASSED = [{ sensor: true }, { group: 'ghost' }, { oneWay: { x: 1, y: 0 } }];

test.each(PASSED)('a sweep passes a wall with %j, and the rest keep their numbers', (role) => {
  const scene = among(wall(25, role), wall(55));
  expect(describeScene(scene)).toBe(
    'Hit at t = 0.5: the ball meets the side of wall 2. At t = 0.2 it meets wall 1, which lets it through.',
  );
  expect(renderToStaticMarkup(<SweepFigure value={scene} step={1} />)).toContain('side of wall 2');
  expect(describeScene(among(wall(55), wall(75, role)))).not.toContain('through');
  expect(describeScene(among(wall(25, role), wall(200)))).toMatch(/^Miss: .* reaches wall 2\./);
  expect(describeScene(among(wall(100, role)), { endsOnly: true })).toMatch(/^Both ends .* clear/);
});

test('a pocket stops no sweep, and is drawn and named as one', () => {
  const disc = { kind: 'circle', center: { x: 50, y: 0 }, radius: 10 } as const;
  expect(describeScene(among({ ...disc, sensor: 'absorb', label: 'P' }))).toBe(
    'Miss: there is nothing in the way. At t = 0.35 it enters P, a pocket, where a run would remove it.',
  );
  const roles = [
    {},
    { sensor: true },
    { sensor: 'absorb' },
    { kick: 1 },
    { oneWay: { x: 1, y: 0 } },
  ];
  const pictures = roles.map((role) =>
    sceneToSvg({ ...among({ ...disc, ...role } as SceneObstacle), balls: [] }),
  );
  expect(new Set(pictures).size).toBe(roles.length);
});

test('the first hit and the end of the bounces are those of a run', () => {
  const role = fc.constantFrom({}, { oneWay: { x: -1, y: 0 } }, ...PASSED);
  const places = [-37, -17, 23, 47, 71];
  fc.assert(
    fc.property(fc.array(role, { minLength: 5, maxLength: 5 }), (roles) => {
      const fast = { ...ball, velocity: { x: 333, y: 10 } };
      const scene = { ...among(...places.map((x, at) => wall(x, roles[at]))), balls: [fast] };
      const met: number[] = [];
      const world = createWorld(scene, { onImpact: ({ other }) => met.push(other.index) });
      world.advance(1);
      expect(passageIn(scene, fast).explain().hit?.contacts[0].index).toBe(met[0]);
      const { center, hits, legs } = routeIn(scene, fast);
      expect([hits.length, legs.at(-1)?.toT]).toEqual([met.length, expect.closeTo(1, 9)]);
      expect(center.x).toBeCloseTo(world.ball(0).center.x, 6);
    }),
    SEEDED,
  );
});
