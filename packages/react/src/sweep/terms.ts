import type { FeatureName, Term } from '@carom/core';
import type { Tone } from '../theme/palette.ts';
import type { SweepWords } from '../words/sweep/index.ts';

const COLORS: Partial<Record<Term, Tone>> = {
  vc: 'muted',
  along: 'teal',
  vn: 'purple',
  reach: 'obstacle',
  moveBack: 'gold',
  start: 'obstacle',
  end: 'obstacle',
  chord: 'gold',
  chordNormal: 'gold',
  toContact: 'purple',
  height: 'purple',
  closing: 'gold',
};

const SYMBOLS: Partial<Record<Term, string>> = {
  p0: 'p₀',
  p1: 'p₁',
  p2: 'p₂',
  p3: 'p₃',
  normal: 'n',
  chordNormal: 'nc',
};

/** The colour that a term has both in the picture and in a formula. */
export function termColor(term: Term): Tone {
  return COLORS[term] ?? 'ink';
}

/** Whether a term is set as words rather than as maths. */
export function isWord(term: Term): boolean {
  return term === 'start' || term === 'end' || term === 'chord';
}

/** A term as it is written, when the ball is tested against `feature`. */
export function termSymbol(term: Term, feature: FeatureName | null, { say }: SweepWords): string {
  if (term === 'reach') return feature === 'outer' ? 'R + r' : feature === 'inner' ? 'R − r' : 'r';
  if (term === 'start' || term === 'end') return say(`feature.${term}`);
  return term === 'chord' ? say('label.chord') : (SYMBOLS[term] ?? term);
}
