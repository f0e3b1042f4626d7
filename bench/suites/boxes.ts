import type { Engine } from '../engines/roster.ts';
import type { BoxJob, BoxResult } from '../measure/box.ts';
import { figure, whole } from '../report/numbers.ts';
import { unmet, type Speed } from '../report/targets.ts';
import { isolated } from '../run/isolate.ts';
import { race } from '../run/race.ts';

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
  needsPeers: boolean = true,
): Promise<Contest[]> {
  const found: Contest[] = [];
  for (const count of counts) {
    const title = `${whole(count)} balls`;
    const rows = await race(
      `${settings.box} of ${title}`,
      engines,
      (label, engine) => isolated(label, 'measureBox', { ...settings, engine, count }),
      needsPeers ? ({ msPerFrame }) => 1 / msPerFrame : undefined,
    );
    found.push({ title, rows });
  }
  return found;
}

/** An engine's name, with a warning if its figures cover fewer frames than the others'. */
export function nameOf({ engine, frames, stopped }: BoxRow): string {
  return stopped ? `${engine} (${stopped} after ${frames} frames)` : engine;
}

export const oursIn = ({ rows }: Contest): BoxRow =>
  rows.find(({ engine }) => engine === 'Carom') as BoxRow;

export const peersIn = ({ rows }: Contest): Speed[] =>
  rows
    .filter(({ engine }) => engine !== 'Carom')
    .map(({ engine, msPerFrame }) => ({ name: engine, rate: 1 / msPerFrame }));

/** What spoils a run at any speed. The overlap is in radii. */
export const faultsIn = (row: BoxRow, mostOverlap: number): string[] =>
  unmet({
    'balls overlap': row.overlap <= mostOverlap,
    'balls escape': row.escapes === 0,
    'it stopped early': !row.stopped,
  });

/** The guarantee for balls that press on each other, in radii. */
export const pileOverlap = (count: number): number => (count <= 300 ? 0.015 : 0.025);

export const SETTLING_HEAD = [
  'engine',
  'ms a frame',
  'slowest frame, ms',
  'worst overlap, radii',
  'escapes',
];

export const settlingCells = (row: BoxRow): string[] => [
  nameOf(row),
  figure(row.msPerFrame),
  figure(row.slowestMs),
  figure(row.overlap),
  whole(row.escapes),
];
