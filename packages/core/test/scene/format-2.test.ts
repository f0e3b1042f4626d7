import { expect, test } from 'vitest';
import {
  copyScene,
  createWorld,
  decodeScene,
  encodeScene,
  parseScene,
  samePhysics,
  type Scene,
  SCENE_LIMITS,
  valueAt,
  withValue,
} from '../../src/index.ts';
import { errorOf } from '../support/errors.ts';
import { rich, richText, sample, withField } from './support.ts';

const read = (path: string, value: unknown) => parseScene(withField(path, value, rich));

test.each([
  ['balls.0.label', '1', '1'],
  ['balls.0.id', ' 2 ', ' 2 '],
  ['balls.0.ignores', ['3'], ['3']],
  ['balls.0.data', { radius: '4', kind: 'Arc' }, { radius: '4', kind: 'Arc' }],
  ['notes.0.text', '5', '5'],
  ['units.length', '１', '１'],
  ['balls.0.color', ' ＃abc ', '#abc'],
  ['balls.0.turns', 'FALSE', false],
  ['obstacles.0.sensor', ' Absorb', 'absorb'],
  ['obstacles.0.sensor', 'false', false],
  ['outlines.0.points.1.x', '2.5', 2.5],
  ['outlines.1.kind', 'Box', 'box'],
  ['table.sliding', '0', 0],
  ['grid', '10', 10],
  ['version', '2', 2],
])('%s = %j is read as %j', (path, given, value) => {
  expect(valueAt(read(path, given), path)).toStrictEqual(value);
  expect(valueAt(parseScene(JSON.stringify(withField(path, given, rich))), path)).toStrictEqual(
    value,
  );
});

test.each([
  ['balls.0.friction', -1, 'out-of-range', { min: 0 }],
  ['balls.0.restitution', 2, 'out-of-range', { min: 0, max: 1 }],
  ['balls.0.inertia', 0, 'out-of-range', { above: 0 }],
  ['balls.0.turns', 0, 'wrong-type', { type: 'flag' }],
  ['balls.0.label', 1, 'wrong-type', { type: 'text' }],
  ['balls.0.label', 'x'.repeat(1001), 'too-large', { max: 1000 }],
  ['balls.0.id', '', 'out-of-range', { type: 'text', min: 1 }],
  ['balls.0.ignores', 'ghosts', 'wrong-type', { type: 'list' }],
  ['balls.0.colour', 'red', 'unknown-key', { likely: 'color' }],
  ['balls.0.color', 'gren', 'out-of-range', { type: 'color', likely: 'green' }],
  ['balls.1.id', 'cue', 'duplicate-key', { usedBy: 'balls.0' }],
  ['outlines.3.id', 'gate', 'duplicate-key', { usedBy: 'obstacles.2' }],
  ['obstacles.0.sensor', 'absorbs', 'wrong-type', { type: 'flag', likely: 'absorb' }],
  ['obstacles.2.oneWay', { x: 0, y: -0 }, 'out-of-range', { type: 'direction' }],
  ['obstacles.2.reverseEvery', 0, 'out-of-range', { above: 0 }],
  ['outlines.1.kind', 'rect', 'unknown-kind', { likely: 'box' }],
  ['outlines.0.points', [{ x: 0, y: 0 }], 'out-of-range', { type: 'list', min: 2 }],

  ['grid', 0, 'out-of-range', { above: 0 }],
  ['version', '3', 'newer-version', { max: 2 }],
])('a bad %s is refused, with what was expected', (path, value, code, expected) => {
  const scene = withField(path, value, rich);
  expect(errorOf(() => parseScene(scene))).toMatchObject({ code, path, expected });
  const text = JSON.stringify(scene);
  expect(errorOf(() => parseScene(text))).toMatchObject({ code, path, expected, line: 1 });
});

test.each([
  'Teal',
  'transparent',
  '#abc',
  '#ABCD',
  '#e69f00',
  '#e69f0080',
  'rgb(1,2,3)',
  'RGBA( 1, 2, 3, .5 )',
  'hsl(-1.5turn 5% 5% / 20%)',
  'oklch(0.7 0.1 none)',
  'color(display-p3 1 0 0)',
])('%s is a colour', (color) => {
  expect(read('notes.0.color', color).notes?.[0]?.color).toBe(color);
});

test.each([
  '',
  '#12345',
  'e69f00',
  'red;top:0',
  'red" x="',
  'url(#a)',
  'var(--a)',
  'rgb(1,2)',
  'rgb(1,2,3) url(a)',
  'rgb(1,2,3',
  '<b>',
  'blac\u212a',
])('%j is none', (color) => {
  expect(errorOf(() => read('notes.0.color', color)).path).toBe('notes.0.color');
});

test('a key "__proto__" in data stays a key, in text, links and copies', () => {
  const data = '{"__proto__":{"polluted":1},"a":[{"__proto__":null}]}';
  const scene = parseScene(JSON.stringify(withField('balls.0.data', JSON.parse(data))));
  for (const { balls } of [scene, decodeScene(encodeScene(scene)), copyScene(scene)]) {
    expect(JSON.stringify(balls[0]?.data)).toBe(data);
    expect(Object.getPrototypeOf(balls[0]?.data)).toBe(Object.prototype);
  }
});

test.each([
  [{ when: new Date(0) }, '.when'],
  [[1, NaN], '.1'],
  [[undefined], '.0'],
  [{ a: { b: () => 1 } }, '.a.b'],
  [new Map(), ''],
  [1n, ''],
])('data that JSON would change is refused: %#', (data, rest) => {
  const error = errorOf(() => withValue(sample, 'balls.0.data', data));
  expect(error).toMatchObject({ path: `balls.0.data${rest}`, expected: { type: 'json' } });
});

test('data may be wide, long and as deep as the limit, but not endless', () => {
  const nested = (depth: number): unknown => (depth === 0 ? 1 : [nested(depth - 1)]);
  const wide = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`k${index}`, index]));
  for (const data of [wide, 'é\n'.repeat(50_000), nested(SCENE_LIMITS.dataNesting)]) {
    const scene = withValue(sample, 'balls.0.data', data);
    expect(decodeScene(encodeScene(parseScene(JSON.stringify(scene))))).toEqual(scene);
  }
  const loop: unknown[] = [];
  loop.push(loop);
  const doubling = Array.from({ length: 50 }).reduce<unknown>((half) => [half, half], 0);
  for (const data of [nested(SCENE_LIMITS.dataNesting + 1), loop, doubling]) {
    expect(errorOf(() => withValue(sample, 'balls.0.data', data))).toMatchObject({
      code: 'too-large',
      path: 'balls.0.data',
    });
  }
});

test('a point may inherit its x and y, as a DOMPoint does', () => {
  class Point {
    constructor(readonly held: number[]) {}
    get x() {
      return this.held[0] ?? NaN;
    }
    get y() {
      return this.held[1] ?? NaN;
    }
  }
  const sceneOf = (point: (x: number, y: number) => { x: number; y: number }): Scene => ({
    version: 1,
    balls: [{ center: point(1, 2), radius: 1, velocity: point(3, 4) }],
    obstacles: [{ kind: 'segment', start: point(5, 6), end: point(7, 8) }],
    gravity: point(0, 9),
  });
  const plain = sceneOf((x, y) => ({ x, y }));
  for (const scene of [
    sceneOf((x, y) => new Point([x, y])),
    sceneOf((x, y) => Object.create({ x, y })),
  ]) {
    expect(parseScene(scene)).toStrictEqual(plain);
    expect(copyScene(scene)).toStrictEqual(plain);
    expect(encodeScene(scene)).toBe(encodeScene(plain));
    expect(samePhysics(scene, plain)).toBe(true);
    expect(withValue(scene, 'gravity.x', 1).gravity).toStrictEqual({ x: 1, y: 9 });
    expect(createWorld(scene).obstacle(0)).toEqual(plain.obstacles[0]);
  }
});

test('bad path data is refused by its field, its line and its place in the path', () => {
  const error = errorOf(() => parseScene(richText.replace('q.25', 'x.25')));
  const line = richText.slice(0, richText.indexOf('q.25')).split('\n').length;
  expect(error).toMatchObject({ code: 'syntax', path: 'outlines.3.d', line });
  expect(error.message).toContain('character 10');
});
