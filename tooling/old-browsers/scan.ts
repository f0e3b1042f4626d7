import { MISSING_CSS } from './missing.ts';

const COMMENT = /\/\*[^]*?\*\/|^\s*\/\/.*$/gm;
const MISSING_SYNTAX = ['(?<=', '(?<!', 'static {'];

/** The text with each `@supports` block blanked, and its lines where they were. */
function withoutGuarded(text: string): string {
  let [rest, depth, isGuarded] = ['', 0, false];
  for (const piece of text.split(/(@supports|[{}])/)) {
    if (piece === '@supports' && !isGuarded) [isGuarded, depth] = [true, 0];
    rest += isGuarded ? piece.replace(/[^\n]/g, '') : piece;
    if (piece === '{') depth++;
    if (piece === '}' && --depth === 0) isGuarded = false;
  }
  return rest;
}

/** What old browsers lack and no type shows: newer CSS, in a sheet or a string, and newer syntax. */
export function tooNewIn(source: string): { line: number; found: string }[] {
  const code = source.replace(COMMENT, (comment) => comment.replace(/[^\n]/g, ''));
  return withoutGuarded(code)
    .split('\n')
    .flatMap((text, index) =>
      [...MISSING_CSS, ...MISSING_SYNTAX]
        .filter((each) => text.includes(each))
        .map((found) => ({ line: index + 1, found })),
    );
}
