import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type axeCore from 'axe-core';
import type { Frame, Page } from 'playwright';

declare const axe: typeof axeCore;
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export interface AxeScope {
  /** Selectors of what is not to be judged. */
  readonly exclude?: string[];
  /** Default: all of axe's own. */
  readonly rules?: string[];
}

/** What axe finds serious or critical on a page. */
export async function seriousFindings(page: Page | Frame, scope: AxeScope = {}): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(AXE);
  return page.evaluate(async ({ exclude = [], rules }) => {
    const options: axeCore.RunOptions = {
      resultTypes: ['violations'],
      ...(rules && { runOnly: rules }),
    };
    const { violations } = await axe.run({ exclude }, options);
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}`));
  }, scope);
}
