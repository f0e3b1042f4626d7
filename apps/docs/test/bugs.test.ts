import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseScene, type Scene } from '@carom/core';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../config/languages.ts';
import { PAGES_DIR } from '../config/paths.ts';
import { EXHIBITS } from '../src/bugs/exhibits/index.ts';
import { agree, ballOf, gapBetween } from '../src/bugs/exhibits/outcome.ts';
import { changedLines } from '../src/bugs/view/changed-lines.ts';

/** The scene with its ball and its aim moved about, as a reader would. */
function* dragged(scene: Scene) {
  const ball = ballOf(scene);
  const steps = [-11.3, -4.1, 0, 3.7];
  for (const dx of steps)
    for (const dy of steps)
      for (const turn of steps) {
        const center = { x: ball.center.x + dx, y: ball.center.y + dy };
        const velocity = { x: ball.velocity.x, y: ball.velocity.y + 2 * turn };
        yield { ...scene, balls: [{ ...ball, center, velocity }] };
      }
}

describe.each(Object.entries(EXHIBITS))('%s', (_name, exhibit) => {
  const { faulty, mended, solver, scene, hiding } = exhibit;

  test('the faulty code is wrong on its scene, by enough to see', () => {
    expect(parseScene(scene)).toMatchObject(scene);
    expect(agree(faulty.run(scene), solver(scene))).toBe(false);
    // Negated, so that a ball lost to NaN counts.
    expect(gapBetween(faulty.run(scene), solver(scene))).not.toBeLessThan(4);
  });

  test('the faulty code is right on the scene that hides the bug', () => {
    expect(agree(faulty.run(hiding), solver(hiding))).toBe(true);
  });

  test('the mended code agrees with the solver, there and all around', () => {
    const scenes = [scene, hiding, ...dragged(scene), ...dragged(hiding)];
    const wrong = scenes.filter((each) => !agree(mended.run(each), solver(each)));
    expect(wrong.map(ballOf)).toEqual([]);
  });

  test('the lines on display rebuild both files, and few of them differ', () => {
    const lines = changedLines(faulty.source, mended.source);
    const without = (owner: string) =>
      lines
        .filter((line) => line.owner !== owner)
        .map(({ text }) => text)
        .join('\n');
    expect(faulty.source).toContain(without('mended'));
    expect(mended.source).toContain(without('faulty'));
    const changes = lines.filter(({ owner }) => owner !== 'both').length;
    expect(changes).toBeGreaterThan(0);
    expect(changes).toBeLessThanOrEqual(14);
  });
});

test('each fault goes wrong in the way that its text says', () => {
  const both = (name: keyof typeof EXHIBITS) => {
    const { faulty, solver, scene } = EXHIBITS[name];
    return [faulty.run(scene), solver(scene)] as const;
  };
  const times = (name: keyof typeof EXHIBITS) => both(name).map(({ first }) => first?.t ?? null);
  const heights = (name: keyof typeof EXHIBITS) =>
    both(name).map(({ path }) => new Set(path.map(({ y }) => y.toFixed(6))).size);

  expect(both('between-frames').map(({ first }) => first)).toEqual([
    null,
    { frame: 2, of: 4, t: 1 },
  ]);
  expect(times('starts-inside')).toEqual([null, 0]);
  expect(times('tangent')).toEqual([null, 0]);
  expect(times('no-motion')).toEqual([Number.NaN, null]);
  expect(times('greedy-end')).toEqual([expect.any(Number), null]);
  expect(times('big-ball')).toEqual([expect.any(Number), null]);
  expect(times('chord')).toEqual([null, expect.any(Number)]);
  for (const name of ['jitter', 'ghost-bump'] as const) {
    expect(heights(name).map((count) => count > 1)).toEqual([true, false]);
  }
  const touchingY = 85 - ballOf(EXHIBITS.sticking.scene).radius;
  expect(both('sticking').map(({ end }) => end.y > touchingY)).toEqual([true, false]);
});

test.each(LANGUAGES)('the gallery in "%s" shows every exhibit once, in order', (language) => {
  const page = readFileSync(join(PAGES_DIR, language, 'bugs.mdx'), 'utf8');
  const names = [...page.matchAll(/<Bug name="([\w-]+)"/g)].map(([, name]) => name);
  expect(names).toEqual(Object.keys(EXHIBITS));
});
