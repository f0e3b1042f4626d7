import { overRuns, type Target } from './targets.ts';
import type { Chart, Section, Table } from './types.ts';

export const chartPath = ({ name }: Chart): string => `./images/bench-${name}.svg`;

const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;

function tableText({ caption, head, rows }: Table): string {
  const rule = head.map((_, column) => (column === 0 ? '---' : '--:'));
  return `${caption}\n\n${[head, rule, ...rows].map(line).join('\n')}`;
}

export function sectionText({ title, tables, chart }: Section, withChart: boolean): string {
  const picture = withChart && chart ? [`![${chart.title}](${chartPath(chart)})`] : [];
  return [`### ${title}`, ...picture, ...tables.map(tableText)].join('\n\n');
}

/** Takes each run's targets, in the same order. */
export function targetsText(runs: readonly (readonly Target[])[]): string {
  const targets = (runs[0] ?? []).map((_, index) =>
    overRuns(runs.flatMap((run) => run[index] ?? [])),
  );
  if (targets.length === 0) return '';
  const head = ['work', 'target', `median of ${runs.length}`, 'range', 'holds'];
  const rows = targets.map((one) => [
    one.work,
    one.goal,
    one.measured,
    one.range,
    one.holds ? 'yes' : '**no**',
  ]);
  return `### Targets\n\n${[head, head.map(() => '---'), ...rows].map(line).join('\n')}`;
}

const START = '<!-- results:start -->';
const END = '<!-- results:end -->';

/** The page, with `results` in place of whatever stood between its markers. */
export function withResults(page: string, results: string): string {
  const [start, end] = [page.indexOf(START), page.indexOf(END)];
  if (start < 0 || end < start) throw new Error(`The page needs ${START} and then ${END}`);
  return `${page.slice(0, start)}${START}\n\n${results}\n\n${page.slice(end)}`;
}
