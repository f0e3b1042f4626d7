export type Dimension =
  | 'length'
  | 'move'
  | 'time'
  | 'mass'
  | 'impulse'
  | 'energy'
  | 'acceleration'
  | 'spin'
  | 'angle'
  | 'none';

/**
 * The course's symbols, by their TeX. Each has one meaning, which is in `src/parts/words`. Vectors
 * and places are bold, and outside TeX they are Unicode's bold italic letters.
 */
export const SYMBOLS = {
  '\\vec p': ['𝒑', 'length'],
  '\\vec v': ['𝒗', 'move'],
  '\\vec c': ['𝒄', 'length'],
  '\\vec q': ['𝒒', 'length'],
  '\\vec A': ['𝑨', 'length'],
  '\\vec B': ['𝑩', 'length'],
  '\\vec a': ['𝒂', 'length'],
  '\\vec b': ['𝒃', 'length'],
  '\\vec d': ['𝒅', 'length'],
  '\\vec h': ['𝒉', 'length'],
  '\\vec w': ['𝒘', 'move'],
  '\\vec f': ['𝒇', 'move'],
  '\\vec u': ['𝒖', 'none'],
  '\\vec n': ['𝒏', 'none'],
  '\\vec k': ['𝒌', 'none'],
  x: ['𝑥', 'length'],
  y: ['𝑦', 'length'],
  r: ['𝑟', 'length'],
  R: ['𝑅', 'length'],
  d: ['𝑑', 'length'],
  h: ['ℎ', 'length'],
  t: ['𝑡', 'time'],
  T: ['𝑇', 'time'],
  s: ['𝑠', 'none'],
  N: ['𝑁', 'none'],
  e: ['𝑒', 'none'],
  m: ['𝑚', 'mass'],
  j: ['𝑗', 'impulse'],
  '\\theta': ['𝜃', 'angle'],
  '\\varepsilon': ['𝜀', 'none'],
  '\\vec P': ['𝑷', 'impulse'],
  '\\vec G': ['𝑮', 'length'],
  E: ['𝐸', 'energy'],
  L: ['𝐿', 'length'],
  '\\omega': ['𝜔', 'spin'],
  g: ['𝑔', 'acceleration'],
  '\\mu': ['𝜇', 'none'],
  '\\beta': ['𝛽', 'none'],
  '\\vec F': ['𝑭', 'length'],
  '\\along': ['along', 'length'],
  '\\moveBack': ['moveBack', 'length'],
  '\\height': ['height', 'length'],
  '\\closing': ['closing', 'move'],
} as const satisfies Record<string, readonly [shown: string, dimension: Dimension]>;

export type SymbolName = keyof typeof SYMBOLS;

export function isSymbol(name: string): name is SymbolName {
  return Object.hasOwn(SYMBOLS, name);
}

/** The letters and commands in a page's maths, without its words, subscripts and parts of vectors. */
export function namesIn(page: string): string[] {
  const maths = (page.match(/\$\$[^]*?\$\$|\$[^$\n]+\$/g) ?? []).join(' ');
  const bare = maths.replace(
    /\\(text|texttt|mathrm|operatorname|begin|end)\{[^}]*\}|\\\\(\[\w*\.?\w*\])?|[a-z]_[xy]/g,
    ' ',
  );
  return [...new Set(bare.match(/\\vec \w|\\[a-z]+|[a-z]/gi))];
}
