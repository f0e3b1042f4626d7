import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { decodeScene, encodeScene, parseScene, SCENE_LIMITS } from '../../src/index.ts';
import { toBase64 } from '../../src/scene/link/base64.ts';
import { seal } from '../../src/scene/link/envelope.ts';
import { errorOf } from '../support/errors.ts';
import { sample } from './support.ts';

test('100,000 balls load from indented text and from a link', () => {
  const balls = Array.from({ length: 100_000 }, (_, index) => ({
    center: { x: index / 3, y: index / 7 },
    radius: 1 / 3,
    velocity: { x: Math.sin(index), y: Math.cos(index) },
  }));
  const json = JSON.stringify({ version: 1, balls, obstacles: [] });
  const scene = parseScene(JSON.stringify(JSON.parse(json), null, 4));
  expect(JSON.stringify(decodeScene(encodeScene(scene))) === json).toBe(true);
});

test.each(['balls', 'obstacles'] as const)('too many %s are refused unread', (key) => {
  const list = Array.from({ length: SCENE_LIMITS[key] + 1 }, () => null);
  expect(errorOf(() => parseScene({ ...sample, [key]: list }))).toMatchObject({
    code: 'too-large',
    path: key,
  });
});

test('a title may be as long as the limit and no longer', () => {
  const title = 'x'.repeat(SCENE_LIMITS.titleLength);
  expect(parseScene(JSON.stringify({ ...sample, title })).title).toBe(title);
  const longer = { ...sample, title: `${title}x` };
  for (const input of [longer, JSON.stringify(longer)]) {
    expect(errorOf(() => parseScene(input))).toMatchObject({ code: 'too-large', path: 'title' });
  }
});

// None of these texts is ever closed, so reading on to the end would give a syntax error.
test.each([
  ['length', () => '?'.repeat(SCENE_LIMITS.textLength + 1)],
  ['nesting', () => `{"balls":${'['.repeat(1e6)}`],
  ['items', () => `{"balls":[${'0,'.repeat(SCENE_LIMITS.balls + 1)}`],
  ['keys', () => `{${Array.from({ length: 200 }, (_, index) => `k${index}:0,`).join('')}`],
  ['digits', () => `{"version":${'1'.repeat(1e6)}`],
])('text past the limit on %s is refused there', (_name, text) => {
  expect(errorOf(() => parseScene(text())).code).toBe('too-large');
});

test('a link that claims too many balls is refused before any is made', () => {
  const link = seal(1, toBase64([0, 255, 255, 255, 127]));
  expect(errorOf(() => decodeScene(link))).toMatchObject({ code: 'too-large', path: 'balls' });
});

test('a link that claims endless data is refused at the limit', () => {
  const start = [1, 1, 0, 0, 0, 0, 0, 23];
  const lists = Array.from({ length: 100 }, () => [5, 192, 132, 61]).flat();
  const error = errorOf(() => decodeScene(seal(2, toBase64([...start, ...lists]))));
  expect(error).toMatchObject({ code: 'too-large', path: 'balls.0.data' });
});

test('tens of megabytes of bad input are refused within a heap of 256 MB', () => {
  const program = `
    import { decodeScene, parseScene } from '${new URL('../../src/index.ts', import.meta.url).href}';
    const quoted = (text, count) => '{"balls":[' + ('"' + text + '",').repeat(count) + ']}';
    for (const attempt of [
      () => parseScene(quoted('x'.repeat(9999), 3000)),
      () => parseScene(quoted('é\\\\n'.repeat(3000), 3300)),
      () => parseScene('{"balls":[' + ('[' + '[0],'.repeat(99) + '],').repeat(1e5)),
      () => decodeScene('%41'.repeat(21e6)),
      () => decodeScene('v1.99999999.' + 'A '.repeat(1e7)),
    ]) try { attempt(); } catch ({ name, code }) { console.log(name, code); }`;
  const flags = ['--max-old-space-size=256', '--import=tsx', '--input-type=module', '-e', program];
  const lines = execFileSync(process.execPath, flags, { encoding: 'utf8' }).trim().split('\n');
  const codes = ['too-large', 'too-large', 'too-large', 'damaged-link', 'cut-link'];
  expect(lines).toEqual(codes.map((code) => `CaromError ${code}`));
});
