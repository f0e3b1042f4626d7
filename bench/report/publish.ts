import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { drawChart } from './chart.ts';
import { machineText } from './machine.ts';
import { chartPath, sectionText, targetsText, withResults } from './markdown.ts';
import type { Section } from './types.ts';

/** Prettier lines the columns up, which is all that a terminal needs. */
export async function print(markdown: string): Promise<void> {
  console.log(`\n${await format(markdown, { parser: 'markdown' })}`);
}

/** What each run of the benchmark found. The first measures every engine. */
export type Runs = readonly (readonly Section[])[];

export function summaryText(runs: Runs): string {
  const targets = runs.map((sections) => sections.flatMap((section) => section.targets));
  return `${machineText(runs[0] ?? [])}\n\n${targetsText(targets)}`;
}

/** Writes the results into performance.md in the folder, and the charts beside it. */
export async function publish(runs: Runs, folder: string): Promise<void> {
  const [sections = []] = runs;
  const filepath = join(folder, 'performance.md');
  const results = [summaryText(runs), ...sections.map((one) => sectionText(one, true))];
  const page = withResults(await readFile(filepath, 'utf8'), results.join('\n\n'));
  await writeFile(filepath, await format(page, { ...(await resolveConfig(filepath)), filepath }));
  await mkdir(join(folder, 'images'), { recursive: true });
  for (const { chart } of sections) {
    if (chart) await writeFile(join(folder, chartPath(chart)), drawChart(chart));
  }
}
