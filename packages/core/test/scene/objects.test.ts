import { expect, test } from 'vitest';
import { parseScene } from '../../src/index.ts';
import { errorOf } from '../support/errors.ts';
import { pathsIn, sample, withField } from './support.ts';

test('a valid scene is returned itself, with no defaults added', () => {
  const bare = { version: 1, balls: [], obstacles: [] };
  expect(parseScene(sample)).toBe(sample);
  expect(Object.keys(parseScene(bare))).toEqual(['version', 'balls', 'obstacles']);
});

test('tidying leaves the input as it was', () => {
  const input = withField('balls.0.center.x', ' 70 ');
  expect(parseScene(input)).toStrictEqual(sample);
  expect(input).toStrictEqual(withField('balls.0.center.x', ' 70 '));
});

test('an optional field may be undefined, as a spread often leaves it', () => {
  expect(parseScene({ ...sample, view: undefined }).view).toBeUndefined();
});

test.each([[null], [NaN], [true], [[1]]])('%j in any field is refused by its path', (value) => {
  for (const path of pathsIn(sample)) {
    expect(`${errorOf(() => parseScene(withField(path, value))).path}.`).toContain(`${path}.`);
  }
});

test.each([
  ['balls.0.radius', -1, 'out-of-range', 'must be 0 or more, but is -1'],
  ['balls.0.radius', '', 'wrong-type', 'must be a number, but is ""'],
  ['balls.0.radius', ' ', 'wrong-type', 'must be a number'],
  ['balls.0.radius', '7,5', 'wrong-type', '"7,5"'],
  ['balls.0.radius', '10px', 'wrong-type', '"10px"'],
  ['balls.0.radius', '10²', 'wrong-type', '"10²"'],
  ['balls.0.radius', Infinity, 'not-finite', 'Infinity'],
  ['balls.0.velocity', undefined, 'missing-key', 'balls.0.velocity is missing'],
  ['balls.1.mass', 0, 'out-of-range', 'more than 0'],
  ['balls.1', undefined, 'wrong-type', 'must be an object'],
  ['view.width', 0, 'out-of-range', 'more than 0'],
  ['restitution', 80, 'out-of-range', 'from 0 to 1'],
  ['obstacles.0.kind', 'cirlce', 'unknown-kind', 'Did you mean "circle"?'],
  ['obstacles.0.kind', 'constructor', 'unknown-kind', '"constructor"'],
  ['obstacles.0.kind', undefined, 'missing-key', 'is missing'],
  ['obstacles.1.startDeg', 0, 'unknown-key', 'Its keys are kind, center, radius'],
  ['version', undefined, 'missing-key', 'version is missing'],
  ['version', 0, 'out-of-range', 'must be 1 or 2'],
  ['title', 12, 'wrong-type', 'must be text'],
])('%s = %j is refused as %s', (path, value, code, words) => {
  const error = errorOf(() => parseScene(withField(path, value)));
  expect(error).toMatchObject({ code, path, value, message: expect.stringContaining(words) });
});

test.each([
  ['balls.0.', 'center', 'centre'],
  ['balls.0.', 'radius', 'raduis'],
  ['balls.0.', 'radius', 'r'],
  ['balls.0.', 'velocity', 'vel'],
  ['balls.0.center.', 'x', 'X'],
  ['obstacles.0.', 'kind', 'type'],
  ['obstacles.0.', 'startDeg', 'start_deg'],
  ['obstacles.0.', 'spinDegPerSec', 'spin'],
  ['', 'restitution', 'restituion'],
  ['', 'version', 'verison'],
])('%s%s written as %s is suggested', (parent, key, typed) => {
  const scene = withField(parent + typed, 1, withField(parent + key, undefined));
  expect(errorOf(() => parseScene(scene))).toMatchObject({
    code: 'unknown-key',
    path: parent + typed,
    message: expect.stringContaining(`Did you mean "${key}"?`),
  });
});

test('a newer version is reported before the keys that it brings', () => {
  const error = errorOf(() => parseScene({ springs: [], ...sample, version: 3 }));
  expect(error).toMatchObject({ code: 'newer-version', path: 'version', value: 3 });
});

test.each([[undefined], [null], [7], [[]], [new Uint8Array(2)]])('%j is no scene', (input) => {
  expect(errorOf(() => parseScene(input))).toMatchObject({ code: 'wrong-type', path: '' });
});

test('an object that contains itself is refused', () => {
  const loop: Record<string, unknown> = { ...sample };
  loop.balls = [loop];
  expect(errorOf(() => parseScene(loop)).path).toBe('balls.0.version');
});
