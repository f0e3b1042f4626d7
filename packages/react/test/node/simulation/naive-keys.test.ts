import { createWorld, vec, type Scene, type SceneBall, type World } from '@carom/core';
import { expect, test } from 'vitest';
import { createNaiveWorld } from '../../../src/index.ts';
import { ball, peg, walls } from '../../../src/simulation/scenes/parts.ts';

const SHOT = ball([0, 0], 5, [100, 0]);
const wall = (keys: object) => walls([50, -50], [50, 50]).map((one) => ({ ...one, ...keys }));
const FLOOR = walls([-500, 5], [500, 5]);
const gravity = { x: 0, y: 400 };
const scene = (fields: Partial<Scene>): Scene => ({
  version: 2,
  balls: [SHOT],
  obstacles: [],
  ...fields,
});
const shotWith = (keys: Partial<SceneBall>) => [{ ...SHOT, ...keys }];

test.each<[string, Partial<Scene>, ((world: World) => void)?]>([
  ['a wall’s own restitution', { obstacles: wall({ restitution: 0.3 }) }],
  ['a kick', { obstacles: wall({ kick: 80 }) }],
  ['a one-way wall, from the open side', { obstacles: wall({ oneWay: { x: 1, y: 0 } }) }],
  ['a one-way wall, from the other', { obstacles: wall({ oneWay: { x: -1, y: 0 } }) }],
  ['groups', { balls: shotWith({ ignores: ['glass'] }), obstacles: wall({ group: 'glass' }) }],
  ['a sensor', { obstacles: [{ ...peg([50, 0], 20), sensor: true, id: 'gate' }] }],
  ['a pocket', { obstacles: [{ ...peg([50, 0], 20), sensor: 'absorb' }] }],
  ['a piston', { obstacles: wall({ velocity: { x: -40, y: 0 }, reverseEvery: 0.5 }) }],
  [
    'an outline',
    { outlines: [{ kind: 'ellipse', center: { x: 60, y: 8 }, radiusX: 20, radiusY: 30 }] },
  ],
  ['a slide that becomes a roll', { obstacles: FLOOR, gravity, friction: 0.3, restitution: 0 }],
  [
    'rolling friction',
    { obstacles: FLOOR, gravity, friction: 1, rollingFriction: 0.1, restitution: 0 },
  ],
  [
    'a block',
    { balls: shotWith({ turns: false }), obstacles: FLOOR, gravity, friction: 0.3, restitution: 0 },
  ],
  [
    'spin between balls',
    { balls: [...shotWith({ spinDegPerSec: 900 }), ball([40, 4], 5)], friction: 0.4 },
  ],
  ['a puck', { table: { sliding: 160 } }],
  [
    'draw on a table',
    { balls: shotWith({ roll: { x: -300, y: 50 } }), table: { sliding: 200, rolling: 10 } },
  ],
  [
    'a flipper',
    { balls: [ball([30, 10], 5)], obstacles: wall({ id: 'flipper', pivot: { x: 50, y: -50 } }) },
    (world) => world.move('flipper', { turnDeg: 40 }, 0.5),
  ],
])('at a high frame rate it comes close to the exact world: %s', (_, fields, edit) => {
  const [exact, naive] = [createWorld, createNaiveWorld].map((create) => {
    const heard: unknown[] = [];
    const world = create(scene(fields), {
      onSensor: ({ phase, other, time }) => heard.push([phase, other, time.toFixed(2)]),
      ...(create === createNaiveWorld && { frameRate: 5000 }),
    });
    edit?.(world);
    world.advance(1);
    return { heard, balls: world.snapshot().balls, isAtRest: !fields.gravity && world.isAtRest };
  });
  expect([naive?.heard, naive?.balls.length, naive?.isAtRest]).toEqual([
    exact?.heard,
    exact?.balls.length,
    exact?.isAtRest,
  ]);
  exact?.balls.forEach(({ center, spinDegPerSec = 0 }, index) => {
    const other = naive?.balls[index] ?? SHOT;
    expect(vec.distance(center, other.center)).toBeLessThan(0.5);
    expect(Math.abs(spinDegPerSec - (other.spinDegPerSec ?? 0))).toBeLessThan(10);
  });
});

test('at a low one, a sensor misses a fast ball and a flipper goes through a still one', () => {
  const heard: unknown[] = [];
  const missed = createNaiveWorld(scene({ obstacles: wall({ sensor: true }) }), {
    frameRate: 3,
    onSensor: (event) => heard.push(event),
  });
  missed.advance(1);
  expect([heard, missed.escaped.size]).toEqual([[], 0]);

  const swiped = createNaiveWorld(
    scene({ balls: [ball([30, 0], 5)], obstacles: wall({ id: 'bat' }) }),
    { frameRate: 10 },
  );
  swiped.move('bat', { by: { x: -40, y: 0 } }, 0.1);
  swiped.advance(1);
  expect([[...swiped.escaped], swiped.impactCount]).toEqual([[0], 0]);
});

test('a listener may remove what was struck, and every key of the scene is kept', () => {
  const start = scene({
    balls: shotWith({ id: 'ball', label: 'A', data: { score: 3 } }),
    obstacles: [...wall({ id: 'upper' }), ...wall({ id: 'lower' })],
    units: { length: 'm' },
  });
  const world = createNaiveWorld(start, {
    onImpact: ({ other }) => world.removeObstacle(other.id ?? NaN),
  });
  expect(world.snapshot()).toEqual(start);
  world.advance(1);
  world.updateBall('ball', { radius: 7 });
  expect(world.snapshot()).toMatchObject({
    obstacles: [{ id: 'lower' }],
    balls: [{ label: 'A', radius: 7, data: { score: 3 } }],
  });
  expect(() => world.addBall({ ...SHOT, id: 'lower' })).toThrow(
    'id must be unique, but is "lower"',
  );
  expect(() => world.updateBall('ball', { radius: -1 })).toThrow(/radius .* -1/);
});
