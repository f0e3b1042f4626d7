import { createWorld, vec, withValue, type Scene } from '@carom/core';
import { LAB_SCENES } from '@carom/react';
import { expect, test } from 'vitest';
import { worldGlyphs } from '../../../src/simulation/marks/glyphs.ts';
import { sceneryOf } from '../../../src/simulation/marks/scenery.ts';
import { frameOf } from '../../../src/simulation/playback/frame.ts';
import { History } from '../../../src/simulation/playback/history.ts';
import { Traces } from '../../../src/simulation/playback/traces.ts';

const SCALE = 250;

/** The corners and the middles of a trail's pieces, when it is marked every so many seconds. */
function trailOf(scene: Scene, every: number, count: number) {
  const [world, traces] = [createWorld(scene), new Traces()];
  for (let mark = 0; mark < count; mark++) {
    traces.sample(world, 5);
    world.advance(every);
  }
  const painting = {
    ...sceneryOf(scene, false, { scale: SCALE }),
    ...{ colors: undefined, trails: true, velocities: false, normals: false, stepped: null },
  };
  return worldGlyphs(frameOf(world, traces, new History(scene)), painting, SCALE)
    .slice(0, 4)
    .flatMap((glyph) => (glyph.kind === 'line' ? glyph.points : []))
    .flatMap((point, index, all) => [point, vec.lerp(point, all[index + 1] ?? point, 0.5)]);
}

test('a trail follows a flight to half a pixel, though marked as seldom as a game at 4 times speed', () => {
  const thrown = trailOf(withValue(LAB_SCENES.bounce, 'balls.0.velocity.x', 5), 4 / 30, 4);
  const errors = thrown.map(({ x, y }) => Math.abs(2 - (9.81 / 2) * ((x - 0.3) / 5) ** 2 - y));
  expect(errors.length).toBeGreaterThan(16);
  expect(Math.max(...errors) * SCALE).toBeLessThan(0.5);
});

test('a trail goes round the loop to within a pixel', () => {
  const errors = trailOf(LAB_SCENES.loop, 1 / 30, 36)
    .filter(({ x, y }) => x > 1.9 && y > 0.1)
    .map((point) => Math.abs(vec.distance(point, { x: 1.9, y: 0.4 }) - 0.4));
  expect(errors.length).toBeGreaterThan(10);
  expect(Math.max(...errors) * SCALE).toBeLessThan(1);
});
