import type { Report } from '../grading/check.ts';
import type { Words } from '../words/en.ts';

/** A report in one sentence. */
export function summaryOf(report: Report, words: Words): string {
  if ('problem' in report) return words.notRun;
  const sum = (key: 'passed' | 'total'): number =>
    report.grades.reduce((count, family) => count + family[key], 0);
  if (report.grades.some(({ failure }) => failure?.mistake === 'endless')) return words.stopped;
  return sum('passed') === sum('total')
    ? words.allPass(sum('total'))
    : words.somePass(sum('passed'), sum('total'));
}
