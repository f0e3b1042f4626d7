import type { Color, Tone } from '@carom/react';
import { refuseWord, type Attribute } from './table.ts';
import { namesOf, plain } from './values.ts';

const TONES: readonly string[] = namesOf<Tone>({
  start: true,
  end: true,
  obstacle: true,
  purple: true,
  gold: true,
  teal: true,
  ink: true,
  muted: true,
  grid: true,
  paper: true,
});
const HINT = { key: 'known.colors', values: { names: TONES.join(', ') } } as const;

// A word, with any brackets that follow it: the spaces in `rgb(0 0 0)` divide nothing.
const COLOR = /[^\s,、(]+(?:\((?:[^()]|\([^()]*\))*\))?|\(/g;

// CSS takes `var(--x)` for a colour, but a canvas cannot.
function isColor(word: string): boolean {
  return TONES.includes(word) || (CSS.supports('color', word) && !/var\(/i.test(word));
}

export function colors(attribute: Attribute): Color[] {
  return (plain(attribute.text).match(COLOR) ?? []).map((word) =>
    isColor(word) ? word : refuseWord(attribute, word, HINT),
  );
}
