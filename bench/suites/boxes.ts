import type { Engine } from '../engines/roster.ts';
import type { BoxJob, BoxResult } from '../measure/box.ts';
import { whole } from '../report/numbers.ts';
import { isolated } from '../run/isolate.ts';

export type BoxRow = BoxResult & { readonly engine: Engine };

/** One box, and how each engine did on it. */
export interface Contest {
  readonly title: string;
  readonly rows: readonly BoxRow[];
}

export async function contests(
  engines: readonly Engine[],
  counts: readonly number[],
  settings: Omit<BoxJob, 'engine' | 'count'>,
): Promise<Contest[]> {
  const found: Contest[] = [];
  for (const count of counts) {
    const title = `${whole(count)} balls`;
    const rows: BoxRow[] = [];
    for (const engine of engines) {
      const label = `A ${settings.box} of ${title}, ${engine}`;
      rows.push({
        engine,
        ...(await isolated(label, 'measureBox', { ...settings, engine, count })),
      });
    }
    found.push({ title, rows });
  }
  return found;
}

/** An engine's name, with a warning if its figures cover fewer frames than the others'. */
export function nameOf({ engine, frames, stopped }: BoxRow): string {
  return stopped ? `${engine} (${stopped} after ${frames} frames)` : engine;
}
