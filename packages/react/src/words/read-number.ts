// Numbers as students type them. It needs nothing but `units.ts`, so that it also runs headless.
import { isUnit, sameUnit } from './units.ts';

/** Why a text is no number. */
export type NumberProblem =
  | 'empty'
  | 'no-digits'
  | 'several' // two numbers, or separators that fit no convention
  | 'sum' // something still to be worked out
  | 'zero-divisor'
  | 'too-large'
  | 'unit'; // `text` is not the unit that was asked for

/** A number that was read, or why there is none. */
export type NumberReading =
  | { readonly value: number; readonly problem?: undefined }
  | { readonly value?: undefined; readonly problem: NumberProblem; readonly text: string };

/** What is known of the number that is expected. */
export interface ReadingOptions {
  /** It may be typed after the number, as may its other names. With none, any common unit may. */
  readonly unit?: string;
  /** The reader's own, which settles whether `1,200` is 1200 or 1.2. Default `.`. */
  readonly decimalSign?: string;
}

const LONGEST = 200;
const DIGITS = String.raw`(?:\d+(?:[.,' ]\d+)*\.?|[.,]\d+)`;
const POWER = String.raw`\^ ?\(?([+-]?\d+)\)?`;
const TERM = String.raw`([+-]?) ?(?:10 ?${POWER}|(${DIGITS})(?:e([+-]?\d+)| ?[x×*·] ?10 ?${POWER})?)`;
const NUMBER = new RegExp(`^${TERM}(?: ?[/÷] ?${TERM})?`, 'i');
const MIXED = /^([+-]?) ?(\d+) (\d\d?) ?\/ ?(\d+)/;

function plain(text: string): string {
  return (
    text
      // Before NFKC, which would make 10³ into 103 and 1½ into 11/2.
      .replace(/[⁺⁻]?[⁰¹²³⁴-⁹]+/g, '^$&')
      .replace(/[¼-¾⅐-⅞]/g, ' $&')
      .replace(/[º˚]/g, '°')
      .normalize('NFKC')
      .replace(/[\u200b-\u200f\u2060\ufeff]/g, '')
      .replace(/[−‐-―负]/g, '-')
      .replace(/[⁄∕]/g, '/')
      .replace(/。/g, '.')
      .replace(/’/g, "'")
      .replace(/\*\*/g, '^')
      .replace(/\s+/g, ' ')
      .trim()
  );
}

/** Digits with their separators as JavaScript writes them, or null if they follow no convention. */
function ungrouped(digits: string, decimalSign: string): string | null {
  const groupedBy = (sign: string): RegExp =>
    new RegExp(String.raw`^[1-9]\d{0,2}(?:[${sign}]\d{2,3})*[${sign}]\d{3}$`);
  for (const sign of decimalSign === ',' ? ',.' : '.,') {
    const [whole = '', decimals = '', ...more] = digits.split(sign);
    const grouped = [sign === '.' ? ',' : '.', ' ', "'"].some((by) => groupedBy(by).test(whole));
    if (more.length === 0 && (grouped || /^\d*$/.test(whole)) && /^(\d{3} )*\d*$/.test(decimals))
      return `${whole.replace(/\D/g, '')}.${decimals.replace(/ /g, '')}`;
  }
  return null;
}

function termValue(groups: (string | undefined)[], decimalSign: string): number {
  const [sign = '', alone, digits = '1', exponent, power] = groups;
  const mantissa = ungrouped(digits.replace(/\.$/, ''), decimalSign);
  return mantissa === null ? NaN : Number(`${sign}${mantissa}e${alone ?? exponent ?? power ?? 0}`);
}

/** The number that a text begins with, as a fraction, and the rest of the text. */
function leadingNumber(text: string, decimalSign: string): [number, number, string] | null {
  const [mixed, sign, whole, top, bottom] = MIXED.exec(text) ?? [];
  if (mixed && Number(top) < Number(bottom)) {
    const over = Number(whole) * Number(bottom) + Number(top);
    return [sign === '-' ? -over : over, Number(bottom), text.slice(mixed.length)];
  }
  const match = NUMBER.exec(text);
  if (!match) return null;
  const [over, under] = [match.slice(1, 6), match.slice(6)];
  return [termValue(over, decimalSign), termValue(under, decimalSign), text.slice(match[0].length)];
}

/**
 * Reads one number: a decimal, a fraction, a power of ten or a percentage, in any width of digit,
 * with or without grouping, a name before it and a unit after it.
 */
export function readNumber(typed: string, options: ReadingOptions = {}): NumberReading {
  const { decimalSign = '.' } = options;
  const fail = (problem: NumberProblem, text: string = typed.trim()): NumberReading => ({
    problem,
    text,
  });
  if (typed.trim().length > LONGEST) return fail('too-large', '');
  const unit = plain(options.unit ?? '');
  const text = plain(typed);
  if (text === '') return fail('empty');
  if (!/\d/.test(text)) return fail('no-digits');
  // "x = 3, y = 4" gives two answers, where "t = 3/4 = 0.75" gives one.
  if (/\d[^=]*(?:[,;]|\band\b)[^=\d]+=/.test(text)) return fail('several');

  const answer = text
    .replace(/^.*[=≈]|^\D*:/, '')
    .replace(/^ ?(?:~|about|approx\.?|大?约为?)? ?/i, '')
    .replace(/^\(([^()]*)\)/, '$1');
  const found = leadingNumber(answer, decimalSign);
  if (!found)
    return fail(/^[-+ (]*(?:[√∛π(]|sqrt|pi|sin|cos|tan)/i.test(answer) ? 'sum' : 'no-digits');
  const [over, under, after] = found;
  const rest = after.replace(/^ | ?\.$/g, '');
  if (Number.isNaN(over) || Number.isNaN(under)) return fail('several');

  const percent = sameUnit(rest, '%') && unit === '';
  if (rest !== '' && !(unit === '' ? isUnit(rest) : sameUnit(rest, unit))) {
    if (/^(?:[-+*/×÷^·√π(]|pi\b|x ?\d|sqrt)/i.test(rest)) return fail('sum');
    return /^(?:\W*|or |and |to |[或和到])-?\d/.test(rest) ? fail('several') : fail('unit', rest);
  }
  if (under === 0) return fail('zero-divisor');
  // By the decimal point, or 7% would be 0.07000000000000001.
  const value = percent ? Number((over / under / 100).toPrecision(15)) : over / under;
  return Number.isFinite(value) && Number.isFinite(under)
    ? { value: value + 0 }
    : fail('too-large');
}
