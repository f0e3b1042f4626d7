import { runInNewContext } from 'node:vm';

const NUMBER = String.raw`−?\d+(?:\.\d+)?`;
const PAIR = String.raw`\((${NUMBER}), (${NUMBER})\)`;

/** The value of a printed sum. Of a sum of vectors it is one part: 1 for x, and 2 for y. */
function valueOf(sum: string, part: number): number {
  const code = sum
    .replace(new RegExp(`${PAIR} · ${PAIR}`, 'g'), '(($1) * ($3) + ($2) * ($4))')
    .replace(new RegExp(PAIR, 'g'), `($${part})`)
    .replaceAll(')(', ') * (')
    .replace(
      /[−×÷√²°]/g,
      (sign) => ({ '−': '-', '×': '*', '÷': '/', '√': 'Math.sqrt', '²': '**2' })[sign] ?? '',
    );
  try {
    return Number(runInNewContext(code));
  } catch {
    return NaN; // The tail of a side that has letters, such as "+ r".
  }
}

/** Each equation and comparison of plain numbers in a text, and whether it holds to the digits shown. */
export function equationsIn(text: string): { equation: string; holds: boolean }[] {
  const side = String.raw`[\d(√−](?:[\d()√−+×÷/·²° ]|[.,](?=\d)|, (?=−?[\d.]+\)))*`;
  const pattern = new RegExp(
    String.raw`(?<=^|[=:：，。] ?|[a-z,.] (?<![+−×÷/·] ))(?=(${side}) ([=<>]) (${side})(?![\p{L}|]))`,
    'gu',
  );
  return Array.from(text.replace(/(\d) px(?= [=<>] )/g, '$1').matchAll(pattern)).flatMap(
    ([, left = '', sign, right = '']) => {
      const parts = [1, 2].map((part) => [valueOf(left, part), valueOf(right, part)] as const);
      if (parts.flat().some(Number.isNaN)) return [];
      const holds = parts.every(([a, b]) => {
        if (sign !== '=') return sign === '<' ? a < b : a > b;
        const places = Math.max(
          0,
          ...Array.from(right.matchAll(/\.(\d+)/g), ([, digits = '']) => digits.length),
        );
        return Math.abs(a - b) <= 0.5 * 10 ** -places + 1e-9;
      });
      return [{ equation: `${left} ${sign} ${right}`, holds }];
    },
  );
}
