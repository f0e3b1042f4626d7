import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { svg } from '../../examples/manual/worksheet.ts';

const REPOSITORY = join(import.meta.dirname, '../../../..');
const read = (path: string) => readFileSync(join(REPOSITORY, path), 'utf8');

// The files are type-checked, and run as stories.
test.each(['components', 'composing', 'exercises'])(
  'every sample in docs/%s.md is the text of the file it names',
  (page) => {
    const samples = Array.from(
      read(`docs/${page}.md`).matchAll(/^```\w+(?: title="(.*)")?\n([^]*?)^```$/gm),
    );
    expect(samples.length).toBeGreaterThan(0);
    for (const [, file, code] of samples)
      expect(code).toBe(read(`packages/react/examples/${file}`));
  },
);

test('the worksheet sample gives a picture of its step', () => {
  expect(svg).toMatch(/^<svg [^>]*width="800".*<title>Find p₃<\/title>.*>moveBack<\/text>/);
});
