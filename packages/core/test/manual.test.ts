import { format } from 'node:util';
import { compileFunction } from 'node:vm';
import * as core from '@carom/core';
import { describe, expect, test } from 'vitest';
import { samplesOf } from '../../../tooling/samples.ts';

const IMPORT = /^import (\{[^}]+\}) from '@carom\/core';$/m;
const PRINTED = /\/\/ → (.+)$/gm;

describe.each([
  'README.md',
  'docs/getting-started.md',
  'docs/core.md',
  'docs/outlines.md',
  'docs/world.md',
  'docs/scene-format.md',
])('%s', (page) => {
  const samples = samplesOf(page).filter(({ language }) => language === 'js');

  test.each(samples)('the sample under $section prints what it says', ({ code }) => {
    const printed: string[] = [];
    const log = (...values: unknown[]) => printed.push(format(...values));
    compileFunction(code.replace(IMPORT, 'const $1 = core;'), ['core', 'console'])(core, { log });
    expect(printed).not.toEqual([]);
    expect(printed).toEqual([...code.matchAll(PRINTED)].map(([, line]) => line));
  });
});
