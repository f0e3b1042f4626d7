import { expect, test } from 'vitest';
import { decodeScene, encodeScene, parseScene } from '../../src/index.ts';
import { fixture, FIXTURES } from './support.ts';

// These files stand for what users have saved. Add to them, but never change or regenerate one.
test.each(FIXTURES)('%s opens as file and link, and keeps its link', (name) => {
  const scene = JSON.parse(fixture(`${name}.json`));
  const link = fixture(`${name}.link`);
  // Not `toStrictEqual`, which takes a key "constructor" for the object's class.
  expect(parseScene(fixture(`${name}.json`))).toEqual(scene);
  expect(decodeScene(link)).toEqual(scene);
  for (const version of [1, 2]) expect(encodeScene({ ...scene, version })).toBe(link.trim());
});
