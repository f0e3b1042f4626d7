import { join } from 'node:path';
import { sectionText } from './report/markdown.ts';
import { print, publish, summaryText } from './report/publish.ts';
import type { Section } from './report/types.ts';
import { readOptions } from './run/options.ts';
import { build, installPeers, ROOT } from './run/prepare.ts';
import { announce } from './run/progress.ts';
import { browser } from './suites/browser.ts';
import { edits } from './suites/edits.ts';
import { flows } from './suites/flows.ts';
import { gas } from './suites/gas.ts';
import { obstacles } from './suites/obstacles.ts';
import { piles } from './suites/piles.ts';
import { pool } from './suites/pool.ts';
import { scale } from './suites/scale.ts';
import { sweeps } from './suites/sweeps.ts';

const SUITES = { sweeps, gas, scale, obstacles, piles, flows, pool, edits, browser };
type Name = keyof typeof SUITES;
const WITH_PEERS: Name[] = ['sweeps', 'gas', 'piles', 'flows', 'pool'];

async function main(): Promise<void> {
  const names = Object.keys(SUITES) as Name[];
  const { chosen, quick, runs, writes } = readOptions(process.argv.slice(2), names);
  build('core');
  if (chosen.some((name) => WITH_PEERS.includes(name))) installPeers();

  const found: Section[][] = [];
  for (let run = 1; run <= runs; run++) {
    announce(`run ${run} of ${runs}`);
    const sections: Section[] = [];
    for (const name of chosen) {
      const section = await SUITES[name](quick);
      if (run === 1) await print(sectionText(section, false));
      sections.push(section);
    }
    found.push(sections);
    // An odd number of runs has a median, so a benchmark that is stopped early still leaves one.
    if (writes && run % 2 === 1) await publish(found, join(ROOT, 'docs'));
  }
  await print(summaryText(found));

  if (quick) announce('A quick run only shows that everything works: its speeds mean nothing.');
  announce(writes ? 'Wrote docs/performance.md and its charts.' : 'Nothing was written.');
}

try {
  await main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
