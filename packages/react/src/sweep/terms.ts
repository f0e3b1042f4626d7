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

// The lessons' notation. Unicode's bold italic letters mark a vector in any plain text.
const SYMBOLS: Partial<Record<Term, string>> = {
  p0: '𝒑₀',
  p1: '𝒑₁',
  p2: '𝒑₂',
  p3: '𝒑₃',
  v: '𝒗',
  vc: '𝒅',
  vn: '𝒉',
  contact: '𝒒',
  normal: '𝒏',
  chordNormal: '𝒌',
  toContact: '𝒒 − 𝑨',
};

/** The colour that a term has both in the picture and in a formula. */
export function termColor(term: Term): Tone {
  return COLORS[term] ?? 'ink';
}

/** Whether a term is set as words rather than as maths. */
export function isWord(term: Term): boolean {
  return term === 'start' || term === 'end' || term === 'chord';
}

/** Whether a term is not to be slanted: it is a word, or its letters are slanted already. */
export function isUpright(term: Term): boolean {
  return term !== 'reach';
}

/** A term as it is written, when the ball is tested against `feature`. */
export function termSymbol(term: Term, feature: FeatureName | null, { say }: SweepWords): string {
  if (term === 'reach') return feature === 'outer' ? 'R + r' : feature === 'inner' ? 'R − r' : 'r';
  if (term === 'start' || term === 'end') return say(`feature.${term}`);
  return term === 'chord' ? say('label.chord') : (SYMBOLS[term] ?? term);
}
