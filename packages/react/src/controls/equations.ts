import type { Step, Term } from '@carom/core';
import { timeText } from '../sweep/names.ts';
import { termSymbol } from '../sweep/terms.ts';
import type { SweepWords } from '../words/sweep/index.ts';

/** A piece of an equation: plain text, a term's symbol, or a term's number. */
export interface Token {
  readonly text: string;
  readonly term?: Term;
  readonly kind: 'text' | 'variable' | 'symbol' | 'number';
}

const TERMS: readonly Term[] = [
  'v',
  'vc',
  'along',
  'vn',
  'reach',
  'moveBack',
  'chord',
  'chordNormal',
  'toContact',
  'height',
  'closing',
];
const LENGTHS = new Set<string>([...TERMS, 'R', 'r', 'side']);

function relation(step: Step & { values: { vn: number; reach: number } }): string {
  if (step.reason === 'graze' || step.values.vn === step.values.reach) return '=';
  return step.values.vn < step.values.reach ? '<' : '>';
}

/** `{name}` stands for a symbol and `[name]` for its number. */
function templates(step: Step): string[] {
  const sign = step.feature === 'inner' ? '+' : '−';
  const time = `{t} = ({along} ${sign} {moveBack}) / |{v}| = ([along] ${sign} [moveBack]) / [v] = [t]`;
  switch (step.kind) {
    case 'move':
      return ['|{v}| = [v]', '{r} = [r]'];
    case 'chord':
      return ['{R} = [R]', '{span} = [spanDeg]°', '|{chord}| = [chord]'];
    case 'center':
      return ['|{vc}| = [vc]'];
    case 'project':
      return ['{along} = {vc} · {v} / |{v}| = [along]'];
    case 'offset':
      return ['|{vn}| = √(|{vc}|² − {along}²) = √([vc]² − [along]²) = [vn]'];
    case 'compare':
      return [
        `{reach} = [R] ${step.feature === 'inner' ? '−' : '+'} [r] = [reach]`,
        '|{vn}| = [vn]',
        `[vn] ${relation(step)} [reach]`,
      ];
    case 'triangle':
      return ['{moveBack} = √(({reach})² − |{vn}|²) = √([reach]² − [vn]²) = [moveBack]'];
    case 'range':
      return [time];
    case 'span':
      return ['{toContact} · {chordNormal} = [side]'];
    case 'tip':
      return step.values.moveBack === null
        ? ['{reach} = [reach]', '|{vn}| = [vn]', `[vn] ${relation(step)} [reach]`]
        : ['{moveBack} = √({reach}² − |{vn}|²) = √([reach]² − [vn]²) = [moveBack]', time];
    case 'wall':
      return ['{t} = ({height} − {reach}) / {closing} = ([height] − [r]) / [closing] = [t]'];
    case 'extent':
      return ['{fraction} = [fraction]'];
    case 'result':
      return step.values.t === null ? [] : ['{t} = [t]'];
  }
}

/** The equations of a step, each cut before its equals signs. A side with no number is left off. */
export function formulaOf(step: Step, words: SweepWords): Token[][][] {
  if (step.reason === 'no-ends') return [];
  const values: Record<string, number | null | undefined> = { ...step.values };
  const largest = Math.max(...[...LENGTHS].map((name) => Math.abs(values[name] ?? 0)));
  // Two numbers that are compared get the digits that tell them apart.
  let digits = 4;
  const { vn, reach } = values;
  if (
    typeof vn === 'number' &&
    typeof reach === 'number' &&
    vn !== reach &&
    step.reason !== 'graze'
  ) {
    while (digits < 12 && vn.toPrecision(digits) === reach.toPrecision(digits)) digits += 1;
  }

  const token = (piece: string, index: number, pieces: string[]): Token => {
    const name = piece.slice(1, -1);
    const term = TERMS.find((each) => each === name);
    if (piece.startsWith('{')) {
      if (term) return { kind: 'symbol', term, text: termSymbol(term, step.feature, words) };
      if (name === 'span' || name === 'fraction')
        return { kind: 'text', text: words.say(`label.${name}`) };
      return { kind: 'variable', text: name };
    }
    if (!piece.startsWith('[')) return { kind: 'text', text: piece };
    const exact = values[name] ?? 0;
    const value = LENGTHS.has(name) && Math.abs(exact) < largest * 1e-12 ? 0 : exact;
    const text = name === 't' ? timeText(value, words) : words.number(value, digits);
    const operand = pieces[index + 1]?.startsWith('²') || /[−+/] $/.test(pieces[index - 1] ?? '');
    return { kind: 'number', term, text: value < 0 && operand ? `(${text})` : text };
  };

  const known = (side: string): boolean =>
    Array.from(side.matchAll(/\[(\w+)\]/g)).every(
      ([, name = '']) => typeof values[name] === 'number',
    );
  const tokens = (side: string): Token[] =>
    side
      .split(/(\{\w+\}|\[\w+\])/)
      .map(token)
      .filter(({ text }) => text !== '');
  return templates(step).map((template) =>
    template
      .split(/(?== )/)
      .filter(known)
      .map(tokens),
  );
}
