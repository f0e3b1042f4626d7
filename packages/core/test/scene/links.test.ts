import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CaromError, decodeScene, encodeScene, parseScene, withValue } from '../../src/index.ts';
import { fromBase64, toBase64 } from '../../src/scene/link/base64.ts';
import { seal } from '../../src/scene/link/envelope.ts';
import { errorOf } from '../support/errors.ts';
import { rich, richScenes, sample, scenes, SEED } from './support.ts';

const link = encodeScene(sample);

test('a link gives back every bit of a scene, and needs no escaping', () => {
  fc.assert(
    fc.property(scenes, (scene) => {
      const text = encodeScene(scene);
      expect(decodeScene(text)).toStrictEqual(scene);
      expect(encodeURIComponent(text)).toBe(text);
    }),
    { ...SEED, numRuns: 2000 },
  );
});

test('so does a link of version 2', () => {
  fc.assert(
    fc.property(richScenes, (scene) => {
      const text = encodeScene(scene);
      expect(decodeScene(text)).toEqual(scene);
      expect(text).toMatch(new RegExp(`^v${scene.version}[\\w.-]+$`));
    }),
    SEED,
  );
});

test('a long link opens wherever its escapes and line breaks fall', () => {
  const long = withValue(rich, 'balls.0.data', 'x'.repeat(70_000));
  const escaped = encodeScene(long).replace(/./g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  for (const start of ['', ' ', '\r\n']) expect(decodeScene(start + escaped)).toEqual(long);
});

test('a version 2 link with bytes changed and sealed again gives a valid scene or a CaromError', () => {
  const body = fromBase64(encodeScene(rich).split('.')[2] ?? '');
  const edits = fc.array(fc.tuple(fc.nat(body.length - 1), fc.nat(255)), { maxLength: 3 });
  expect(decodeScene(seal(2, toBase64(body)))).toEqual(rich);
  fc.assert(
    fc.property(edits, (list) => {
      const bytes = body.slice();
      for (const [at, byte] of list) bytes[at] = byte;
      try {
        const scene = decodeScene(seal(2, toBase64(bytes)));
        return parseScene(scene) === scene;
      } catch (error) {
        return error instanceof CaromError;
      }
    }),
    { ...SEED, numRuns: 1500 },
  );
});

test('a link is under a third the length of the JSON', () => {
  expect(link.length).toBeLessThan(JSON.stringify(sample).length / 3);
});

test.each([
  `#${link}`,
  `https://example.org/playground#${link}`,
  ` ${link.slice(0, 70)}\r\n${link.slice(70)}\n`,
  link.replaceAll('.', '%2E'),
])('%j opens', (text) => {
  expect(decodeScene(text)).toStrictEqual(sample);
});

test('a link cut at any length is reported as cut', () => {
  for (let length = 1; length < link.length; length++) {
    expect(errorOf(() => decodeScene(link.slice(0, length))).code).toBe('cut-link');
  }
});

test('a character changed, added or lost in the middle is reported as damage', () => {
  for (let at = 0; at < link.length; at++) {
    const [before, after] = [link.slice(0, at), link.slice(at + 1)];
    const texts = ['A', '2', '_', '球'].flatMap((other) => [
      before + other + after,
      before + other + link.slice(at),
    ]);
    if (at < link.lastIndexOf('.')) texts.push(before + after);
    for (const text of texts.filter((changed) => changed !== link)) {
      expect(errorOf(() => decodeScene(text)).code, `for ${text}`).toBe('damaged-link');
    }
  }
});

test('an empty link and a newer one say so', () => {
  expect(errorOf(() => decodeScene('#')).code).toBe('empty');
  expect(errorOf(() => decodeScene(seal(3, 'AAAA')))).toMatchObject({
    code: 'newer-version',
    value: 3,
  });
});

test('a well-sealed link of arbitrary bytes gives a valid scene or a CaromError', () => {
  const bytes = fc.array(fc.oneof(fc.nat(3), fc.nat(255)), { maxLength: 30 });
  fc.assert(
    fc.property(bytes, (body) => {
      try {
        const scene = decodeScene(seal(1, toBase64(body)));
        return parseScene(scene) === scene;
      } catch (error) {
        return error instanceof CaromError;
      }
    }),
    { ...SEED, numRuns: 3000 },
  );
  expect(errorOf(() => decodeScene(seal(1, toBase64([0, 0, 0, 0])))).code).toBe('damaged-link');
});

test('an invalid scene makes no link', () => {
  expect(errorOf(() => encodeScene({ ...sample, restitution: NaN })).path).toBe('restitution');
});
