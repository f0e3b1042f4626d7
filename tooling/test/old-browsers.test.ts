import { expect, test } from 'vitest';
import { tooNewIn } from '../old-browsers/scan.ts';

test('newer CSS is allowed only in a comment or behind @supports', () => {
  const sheet = `/* not color-mix() */
    @supports (color: light-dark(red, red)) { a { color: light-dark(red, blue) } b:has(i) {} }
    p:has(a) { color: color-mix(in srgb, red, blue) }`;
  expect(tooNewIn(sheet)).toEqual([
    { line: 3, found: 'color-mix(' },
    { line: 3, found: ':has(' },
  ]);
});

test('a lookbehind is found, and a named group is not', () => {
  expect(tooNewIn('/(?<name>a)/;\n/(?<!a)b/;')).toEqual([{ line: 2, found: '(?<!' }]);
});
