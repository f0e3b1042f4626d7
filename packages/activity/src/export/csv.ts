import { describeResponse } from '../describe/outcome.ts';
import type { Activity, DrawnQuestion, Response } from '../format/types.ts';
import type { MarkedResult } from '../results/result-file.ts';
import { wordsIn, type Language } from '../words/index.ts';

/** The options of `toCsv`. */
export interface CsvOptions extends Language {
  /** Writes decimal commas, and so semicolons between cells. */
  readonly decimalComma?: boolean;
}

type Cell = string | number;

// A spreadsheet would run text that starts like a formula, in any width of letter.
const FORMULA = /^[\s\p{Cc}]*[=+\-@\uff1d\uff0b\uff0d\uff20]|^[\t\r]/u;

function written(cell: Cell, decimalComma: boolean): string {
  if (typeof cell === 'number') return decimalComma ? `${cell}`.replace('.', ',') : `${cell}`;
  const text = FORMULA.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function responseCell(question: DrawnQuestion, response: Response, options: CsvOptions): Cell {
  if (typeof response !== 'number') return `(${response.x}, ${response.y})`;
  return question.ask.kind === 'choice' ? describeResponse(question, response, options) : response;
}

/** A class's marks, a row to a student: the totals, then each question's points, last answer and tries. */
export function toCsv(
  { questions }: Activity,
  results: readonly MarkedResult[],
  options: CsvOptions = {},
): string {
  const { say } = wordsIn(options);
  const { decimalComma = false } = options;
  const head = [
    ...(['name', 'seed', 'points', 'outOf', 'percent'] as const).map((key) => say(`table.${key}`)),
    ...questions.flatMap(({ id }) => [id, say('table.answer', { id }), say('table.tries', { id })]),
  ];
  const rows = results.map(({ result: { name, seed, answers }, drawn, score }): Cell[] => [
    name,
    seed,
    score.points,
    score.outOf,
    Number(score.percent.toFixed(2)),
    ...drawn.questions.flatMap((question, index) => {
      const answer = answers.find(({ id }) => id === question.id);
      return [
        score.marks[index]?.points ?? 0,
        answer ? responseCell(question, answer.response, options) : '',
        answer?.tries ?? 0,
      ];
    }),
  ]);
  const lines = [head, ...rows].map((row) =>
    row.map((cell) => written(cell, decimalComma)).join(decimalComma ? ';' : ','),
  );
  // The mark tells Excel that this is UTF-8.
  return `\ufeff${lines.join('\r\n')}\r\n`;
}
