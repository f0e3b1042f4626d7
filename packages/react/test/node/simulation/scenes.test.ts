import { createWorld, overlap, parseScene, vec, type Impact, type Scene } from '@carom/core';
import type { Named, Wall } from '@carom/core';
import { join } from 'node:path';
import { build, mergeConfig } from 'vite';
import { expect, test } from 'vitest';
import { resolveToSource } from '../../../../../tooling/source-condition.ts';
import * as kit from '../../../src/index.ts';

const SCENES = Object.entries({
  cradle: kit.NEWTONS_CRADLE_SCENE,
  pool: kit.POOL_BREAK_SCENE,
  galton: kit.GALTON_BOARD_SCENE,
  stadium: kit.STADIUM_SCENE,
  gas: kit.GAS_SCENE,
  pi: kit.PI_SCENE,
  pinball: kit.PINBALL_SCENE,
  halfPipe: kit.HALF_PIPE_SCENE,
  rings: kit.SPINNING_RINGS_SCENE,
  piston: kit.PISTON_SCENE,
  gate: kit.SWINGING_GATE_SCENE,
  marbles: kit.MARBLE_RUN_SCENE,
  ellipse: kit.ELLIPTICAL_BILLIARD_SCENE,
  mirror: kit.PARABOLIC_MIRROR_SCENE,
  coaster: kit.ROLLER_COASTER_SCENE,
  slides: kit.THREE_SLIDES_SCENE,
});

/** The balls at every stride of a run. */
function* watch(
  scene: Scene,
  seconds: number,
  stride = seconds,
  onImpact?: (impact: Impact) => void,
) {
  const world = createWorld(scene, { onImpact });
  for (let count = Math.round(seconds / stride); count > 0; count--) {
    expect(world.advance(stride).status).toBe('complete');
    yield world.snapshot().balls;
  }
}
const after = (scene: Scene, seconds: number) => [...watch(scene, seconds)].flat();
const energy = (balls: Scene['balls'], gravity = 0) =>
  balls.reduce(
    (sum, { center, velocity }) => sum + vec.dot(velocity, velocity) / 2 - gravity * center.y,
    0,
  );

test.each(SCENES)(
  '%s is a plain scene that starts in view with nothing overlapping',
  (_, scene) => {
    expect(parseScene(JSON.stringify(scene))).toEqual(scene);
    scene.balls.forEach((ball, index) => {
      const meets = ({ group = '', sensor }: Named & Wall) =>
        !sensor && !ball.ignores?.includes(group);
      const walls = [...scene.obstacles, ...(scene.outlines ?? [])].filter(meets);
      const others = scene.balls
        .slice(0, index)
        .filter(meets)
        .map(({ center, radius }) => ({ kind: 'circle', center, radius }) as const);
      expect(overlap(ball, [...walls, ...others]).filter(({ depth }) => depth > 1e-9)).toEqual([]);
      const { x, y, width, height } = scene.view ?? { x: NaN, y: NaN, width: NaN, height: NaN };
      expect(Math.abs(ball.center.x - x - width / 2) + ball.radius).toBeLessThan(width / 2);
      expect(Math.abs(ball.center.y - y - height / 2) + ball.radius).toBeLessThan(height / 2);
    });
    expect(scene.gravity ? scene.balls.length : 0, 'balls that can pile up').toBeLessThan(100);
  },
);

test('one ball strikes the cradle, and one leaves it', () => {
  const speeds = after(kit.NEWTONS_CRADLE_SCENE, 0.8).map(({ velocity }) => velocity.x);
  expect(speeds).toEqual([0, 0, 0, 0, 140].map((speed) => expect.closeTo(speed, 9)));
});

test('the rack opens in mirror image, and no ball leaves the table', () => {
  const opened = after(kit.POOL_BREAK_SCENE, 0.8);
  for (const { center } of opened) {
    const gaps = opened.map((other) => vec.distance(other.center, { x: center.x, y: -center.y }));
    expect(Math.min(...gaps)).toBeLessThan(1e-6);
  }
  expect(opened.filter(({ velocity }) => vec.length(velocity) > 1).length).toBeGreaterThan(12);
  const out = after(kit.POOL_BREAK_SCENE, 30).filter(
    ({ center }) => Math.abs(center.x) > 200 || Math.abs(center.y) > 100,
  );
  expect(out).toEqual([]);
});

test('the hopper empties, and the middle bins of the Galton board fill most', () => {
  const board = kit.GALTON_BOARD_SCENE;
  // One run is a small sample, so take three that differ by a hair.
  const balls = [0, 1e-6, 2e-6].flatMap((x) =>
    after({ ...board, gravity: { x, y: board.gravity?.y ?? 0 } }, 11),
  );
  expect(balls.filter(({ center }) => center.y < 244 || center.y > 300)).toEqual([]);
  const within = (from: number, to: number) =>
    balls.filter(({ center }) => Math.abs(center.x) >= from && Math.abs(center.x) < to).length;
  // The middle four of the ten bins, and the outer four.
  expect(within(0, 60)).toBeGreaterThan(balls.length / 2);
  expect(within(90, 150)).toBeLessThan(within(0, 60) / 2);
});

test('the specks in the stadium keep together, then scatter, and never meet', () => {
  const impacts: Impact[] = [];
  const spreads = Array.from(
    watch(kit.STADIUM_SCENE, 20, 1, (impact) => impacts.push(impact)),
    (balls) =>
      Math.max(...balls.flatMap((a) => balls.map((b) => vec.distance(a.center, b.center)))),
  );
  expect(spreads[1]).toBeLessThan(1);
  expect(Math.max(...spreads.slice(0, 12))).toBeGreaterThan(100);
  expect(impacts.filter(({ other }) => other.kind === 'ball')).toEqual([]);
});

test('the gas starts at one speed, keeps its energy, and reaches Maxwell’s spread', () => {
  const { balls } = kit.GAS_SCENE;
  for (const { velocity } of balls) expect(vec.length(velocity)).toBeCloseTo(80, 1);
  const later = [...watch(kit.GAS_SCENE, 40, 1)].slice(5);
  expect(energy(later.at(-1) ?? []) / energy(balls)).toBeCloseTo(1, 10);
  const speeds = later.flat().map(({ velocity }) => vec.length(velocity));
  for (const limit of [40, 80, 120]) {
    const share = speeds.filter((speed) => speed < limit).length / speeds.length;
    expect(Math.abs(share - (1 - Math.exp(-((limit / 80) ** 2))))).toBeLessThan(0.03);
  }
});

test('π comes out within seven seconds, and no impact follows', () => {
  const world = createWorld(kit.PI_SCENE);
  const counts = [7, 1e6].map((seconds) => world.advance(seconds) && world.impactCount);
  expect(counts).toEqual([314, 314]);
});

test('the pinballs meet every bumper, stay on the table and keep their energy', () => {
  const { balls, obstacles, gravity } = kit.PINBALL_SCENE;
  const struck = new Set<number>();
  const run = [
    ...watch(
      kit.PINBALL_SCENE,
      120,
      1,
      ({ other }) => other.kind === 'obstacle' && struck.add(other.index),
    ),
  ];
  expect(obstacles.filter(({ kind }, index) => kind === 'circle' && !struck.has(index))).toEqual(
    [],
  );
  expect(
    run.flat().filter(({ center }) => Math.abs(center.x) > 180 || center.y < 0 || center.y > 230),
  ).toEqual([]);
  expect(energy(run.at(-1) ?? [], gravity?.y) / energy(balls, gravity?.y)).toBeCloseTo(1, 6);
});

test('the ball climbs the far side of the half-pipe to the height that it fell from', () => {
  const path = [...watch(kit.HALF_PIPE_SCENE, 20, 0.01)].flat().map(({ center }) => center);
  const highest = (points: typeof path) =>
    Math.min(...points.filter(({ x }) => x > 0).map(({ y }) => y));
  expect(Math.max(...path.map(({ y }) => y))).toBeCloseTo(128, 0);
  expect(highest(path.slice(0, 300))).toBeCloseTo(43.04, 1);
  expect(highest(path.slice(-500))).toBeCloseTo(43.04, 0);
});

test('the ball gets out of the rings, and only through their gaps', () => {
  const world = createWorld(kit.SPINNING_RINGS_SCENE);
  const distance = () => vec.length(world.ball(0).center);
  const crossed = new Set<number>();
  while (distance() < 125 && world.time < 120) {
    const before = distance();
    expect(world.advance(0.002).status).toBe('complete');
    for (const index of [0, 1, 2, 3]) {
      const ring = world.obstacle(index);
      if (ring.kind !== 'arc' || before < ring.radius === distance() < ring.radius) continue;
      crossed.add(index);
      const along = (((vec.toDeg(world.ball(0).center) - ring.startDeg) % 360) + 360) % 360;
      expect(along).toBeGreaterThan(ring.endDeg - ring.startDeg);
    }
  }
  expect(crossed.size).toBe(4);
  expect(distance()).toBeGreaterThanOrEqual(125);
});

test('importing one scene bundles no other, and no React', async () => {
  const index = JSON.stringify(join(import.meta.dirname, '../../../src/index.ts'));
  const entry = {
    name: 'entry',
    resolveId: (id: string) => (id === 'entry' ? id : null),
    load: (id: string) =>
      id === 'entry' ? `import { PI_SCENE } from ${index}; console.log(PI_SCENE)` : null,
  };
  const rolldownOptions = { input: 'entry' };
  const built = await build(
    mergeConfig(resolveToSource, {
      configFile: false,
      logLevel: 'silent',
      plugins: [entry],
      build: { write: false, rolldownOptions },
    }),
  );
  const code = 'output' in built ? built.output[0].code : '';
  expect(code).toContain('mass');
  expect(code.length).toBeLessThan(600);
});
