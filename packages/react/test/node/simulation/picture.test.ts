import { createWorld, type Scene, type SceneObstacle, type SceneOutline } from '@carom/core';
import { expect, test } from 'vitest';
import { boundsOf } from '../../../src/drawing/fit.ts';
import { simulationToSvg } from '../../../src/index.ts';
import { wallGlyphs } from '../../../src/simulation/marks/wall-looks.ts';
import { editedWalls } from '../../../src/simulation/marks/wall-painter.ts';
import { arc, ball, peg, walls } from '../../../src/simulation/scenes/parts.ts';

const OPTIONS = { scale: 2, pieces: false };
const SHAPES: SceneObstacle[] = [
  peg([40, 10], 9),
  arc([40, 10], 20, 30, 200),
  ...walls([20, 0], [60, 30]),
];
const OUTLINES: SceneOutline[] = [
  { kind: 'box', center: { x: 40, y: 10 }, width: 30, height: 10, cornerRadius: 2 },
  { kind: 'path', d: 'M 20 0 Q 60 0 60 30' },
];
const sceneOf = (fields: Partial<Scene>): Scene => ({
  version: 2,
  view: { x: 0, y: -20, width: 100, height: 60 },
  balls: [],
  obstacles: [],
  ...fields,
});

test.each([...SHAPES, ...OUTLINES])(
  'each thing that a $kind can do has its own look, colour aside',
  (wall) => {
    const roles = [
      {},
      { sensor: true },
      { sensor: 'absorb' },
      { kick: 9 },
      { oneWay: { x: 1, y: 0 } },
      { spinDegPerSec: 9 },
    ] as const;
    const looks = roles.map((role) =>
      JSON.stringify(wallGlyphs({ ...wall, ...role, color: 'teal' }, OPTIONS)),
    );
    expect(new Set(looks).size).toBe(roles.length);
  },
);

test.each([...SHAPES, ...OUTLINES])('a moving $kind is drawn where the world has it', (wall) => {
  const world = createWorld(sceneOf({}));
  const paint = editedWalls(OPTIONS);
  expect(paint(world)).toEqual([]);
  const moving = { id: 'it', pivot: { x: 0, y: 5 } };
  if (wall.kind === 'circle' || wall.kind === 'arc' || wall.kind === 'segment')
    world.addObstacle({ ...wall, ...moving });
  else world.addOutline({ ...wall, ...moving });
  world.move('it', { by: { x: 30, y: -10 }, turnDeg: 100 }, 1);
  world.advance(0.7);
  const now = world.obstacleCount > 0 ? world.obstacle('it') : world.outline('it');
  const expected = Object.entries(boundsOf(wallGlyphs(now, OPTIONS)) ?? {});
  expect(expected).toHaveLength(4);
  expect(boundsOf(paint(world))).toEqual(
    Object.fromEntries(expected.map(([key, value]) => [key, expect.closeTo(value, 2)])),
  );
});

test('a spoke shows how far a ball has turned, unless it cannot turn', () => {
  const drawn = (keys: object) =>
    simulationToSvg(sceneOf({ friction: 0.2, balls: [{ ...ball([50, 10], 10), ...keys }] }));
  // The view is 6 pixels to a unit, and the ball is in its middle.
  expect(drawn({})).toContain('M300 180L360 180');
  expect(drawn({ angleDeg: 90 })).toContain('M300 180L300 240');
  expect(drawn({ turns: false })).not.toContain('M300 180');
});
