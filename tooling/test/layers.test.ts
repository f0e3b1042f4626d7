import { expect, test } from 'vitest';
import { layerFaults } from '../layers/check.ts';

const CORE = 'packages/core/src';
const KIT = 'packages/react/src';

test.each([
  [`${CORE}/math/a.ts`, "import { b } from '../sweep/b.ts';", /sweep is not below math/],
  [`${CORE}/world/deep/a.ts`, "import type {\n  B,\n} from '../../explain/b.ts';", /not below/],
  [`${CORE}/new/a.ts`, "export * from '../math/b.ts';", /new has no layer/],
  [`${CORE}/index.ts`, "import 'left-pad';", /not among its packages/],
  [`${KIT}/theme/a.ts`, "const b = await import('../figure/b.ts');", /figure is not below theme/],
  [`${KIT}/index.ts`, "export { b } from '../../core/src/b.ts';", /outside the package/],
  ['apps/docs/src/a.ts', "import { b } from '../../../packages/core/src/b.ts';", /outside/],
])('%s is refused %j', (file, text, fault) => {
  expect(layerFaults(new Map([[file, text]]))).toEqual([expect.stringMatching(fault)]);
});

test('two files may not import each other, even for types', () => {
  const a = [`${KIT}/words/a.ts`, "import { b } from './b.ts';"] as const;
  const b = [`${KIT}/words/b.ts`, "import type { A } from './a.ts';"] as const;
  expect(layerFaults(new Map([a, b]))).toEqual([expect.stringMatching(/imports it back/)]);
});

test('imports that run down, or stay in a folder, pass', () => {
  const text =
    "import { vec } from '@carom/core';\nimport { b } from '../picture/b.ts';\nimport { c } from './c.ts';";
  expect(layerFaults(new Map([[`${KIT}/figure/a.ts`, text]]))).toEqual([]);
});
