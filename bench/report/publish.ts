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

export function summaryText(sections: readonly Section[]): string {
  return `${machineText(sections)}\n\n${targetsText(sections.flatMap(({ targets }) => targets))}`;
}

/** Writes the results into performance.md in the folder, and the charts beside it. */
export async function publish(sections: readonly Section[], folder: string): Promise<void> {
  const filepath = join(folder, 'performance.md');
  const results = [summaryText(sections), ...sections.map((one) => sectionText(one, true))];
  const page = withResults(await readFile(filepath, 'utf8'), results.join('\n\n'));
  await writeFile(filepath, await format(page, { ...(await resolveConfig(filepath)), filepath }));
  await mkdir(join(folder, 'images'), { recursive: true });
  for (const { chart } of sections) {
    if (chart) await writeFile(join(folder, chartPath(chart)), drawChart(chart));
  }
}
