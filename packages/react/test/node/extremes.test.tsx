import type { Scene } from '@carom/core';
import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { SweepFigure } from '../../src/index.ts';
import { scene, SEEDED } from './arbitraries.ts';

const LENGTHS = ['x', 'y', 'radius', 'width', 'height'];

/** The scene with each length multiplied by the next of `factors`. */
function stretched(given: Scene, factors: number[]) {
  let count = 0;
  const stretch = (key: string, value: number) =>
    LENGTHS.includes(key) ? value * (factors[count++ % factors.length] ?? 1) : value;
  return JSON.parse(JSON.stringify(given), stretch) as Scene;
}

test('a scene of any size is drawn, or its error is, and the page never sees a throw', () => {
  const factors = fc.array(fc.constantFrom(1, 1, 1e-320, 1e-160, 1e-17, 1e17, 1e160, 1e305), {
    minLength: 1,
    maxLength: 7,
  });
  const options = fc.record({
    show: fc.record({ construction: fc.boolean(), bounce: fc.boolean(), endsOnly: fc.boolean() }),
    step: fc.option(fc.nat(20), { freq: 2 }),
    grid: fc.boolean(),
    axes: fc.boolean(),
  });
  fc.assert(
    fc.property(scene, factors, options, fc.boolean(), (given, by, props, fit) => {
      const { view, ...rest } = stretched(given, by);
      const html = renderToStaticMarkup(
        <SweepFigure value={fit ? rest : { ...rest, view }} {...props} />,
      );
      expect(html).toMatch(/<svg|role="alert"/);
      expect(html.replace(/role="alert".*?<\/div>/, '')).not.toMatch(/NaN|Infinity/);
    }),
    { ...SEEDED, numRuns: 600 },
  );
});
