import type { Step, Term } from '@carom/core';
import { timeText } from '../sweep/names.ts';
import { termSymbol } from '../sweep/terms.ts';
import { MOST_DIGITS, overHalf, roundOperands } from '../words/round-operands.ts';
import type { SweepWords } from '../words/sweep/index.ts';
import { equationsOf, type Equation } from './equations.ts';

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

/** The numbers that a step has. A length that is only rounding noise beside the others is 0. */
function numbersOf(step: Step): Map<string, number> {
  const known = Object.entries<number | null>({ ...step.values }).flatMap(([name, value]) =>
    value === null ? [] : [[name, value] as const],
  );
  const largest = Math.max(
    ...known.map(([name, value]) => (LENGTHS.has(name) ? Math.abs(value) : 0)),
  );
  return new Map(
    known.map(([name, value]) => [
      name,
      LENGTHS.has(name) && Math.abs(value) < largest * 1e-12 ? 0 : overHalf(value),
    ]),
  );
}

/** Two numbers that are compared get the digits that tell them apart, or else they are equal. */
function compare(vn: number, reach: number): { digits: number; relation: string } {
  for (let digits = 4; digits <= MOST_DIGITS; digits++) {
    if (vn.toPrecision(digits) !== reach.toPrecision(digits) && Math.abs(vn / reach - 1) > 1e-11)
      return { digits, relation: vn < reach ? '<' : '>' };
  }
  return { digits: 4, relation: '=' };
}

const namesIn = (side: string): string[] => side.match(/\w+(?=\])/g) ?? [];

/**
 * The equations of a step, each cut before its equals signs. Every sum works out on a calculator to
 * the digits of its result. A side whose numbers are missing, or cannot do that, is left out.
 */
export function formulaOf(step: Step, words: SweepWords): Token[][][] {
  const measurable = step.reason !== 'no-motion' || step.kind === 'move';
  if (step.reason === 'no-ends' || !measurable) return [];
  const numbers = numbersOf(step);
  const [vn, reach] = [numbers.get('vn'), numbers.get('reach')];
  const { digits, relation } =
    vn === undefined || reach === undefined ? { digits: 4, relation: '' } : compare(vn, reach);
  if (relation === '=' && reach !== undefined) numbers.set('vn', reach);
  const show = (name: string, value: number): string =>
    name === 't' ? timeText(value, words) : words.number(value, digits);

  /** The texts of a side's numbers, or null if it is left out. */
  const printed = ({ sides, evaluate }: Equation, place: number): string[] | null => {
    const names = namesIn(sides[place] ?? '');
    const values = names.flatMap((name) => numbers.get(name) ?? []);
    if (values.length < names.length) return null;
    if (!evaluate || place !== sides.length - 2)
      return values.map((value, index) => show(names[index] ?? '', value));
    const [last = ''] = namesIn(sides.at(-1) ?? '');
    const result = numbers.get(last);
    if (result === undefined) return null;
    const rounded = roundOperands(values, evaluate, {
      result,
      digits,
      show: (value) => show(last, value),
    });
    return rounded && rounded.map((value) => words.number(value, MOST_DIGITS));
  };

  const tokens = (side: string, texts: string[]): Token[] =>
    side.split(/(\{\w+\}|\[\w+\])/).map((piece, index, pieces): Token => {
      const name = piece.slice(1, -1);
      const term = TERMS.find((each) => each === name);
      if (piece.startsWith('{')) {
        if (term) return { kind: 'symbol', term, text: termSymbol(term, step.feature, words) };
        return name === 'span'
          ? { kind: 'text', text: words.say('label.span') }
          : { kind: 'variable', text: name };
      }
      if (!piece.startsWith('[')) return { kind: 'text', text: piece };
      const text = texts.shift() ?? '';
      const operand = pieces[index + 1]?.startsWith('²') || /[−+/] $/.test(pieces[index - 1] ?? '');
      return { kind: 'number', term, text: operand && /^−|e/.test(text) ? `(${text})` : text };
    });

  return equationsOf(step, relation).map((equation) =>
    equation.sides.flatMap((side, place) => {
      const texts = printed(equation, place);
      if (!texts) return [];
      return [tokens(place === 0 ? side : ` = ${side}`, texts).filter(({ text }) => text !== '')];
    }),
  );
}
