import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeScene, parseScene } from '../../src/index.ts';

// These files stand for what users have saved. Add to them, but never change or regenerate one.
const read = (name: string) =>
  readFileSync(new URL(`fixtures/v1/${name}`, import.meta.url), 'utf8');

test.each(['empty', 'every-field', 'hard-values'])(
  'version 1 "%s" opens as file and link',
  (name) => {
    const scene: unknown = JSON.parse(read(`${name}.json`));
    expect(parseScene(read(`${name}.json`))).toStrictEqual(scene);
    expect(decodeScene(read(`${name}.link`))).toStrictEqual(scene);
  },
);
