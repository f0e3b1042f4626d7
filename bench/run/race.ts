import type { Engine } from '../engines/roster.ts';

// A ratio is taken against the fastest peer, and no peer this far behind it catches up by noise.
const OUT_OF_REACH = 2;

const contenders = new Map<string, readonly Engine[]>();

/**
 * Measures each engine on one work. A later run of the same work leaves out the peers that were
 * slow by `rateOf`, or all of them if there is no ratio to take.
 */
export async function race<Result>(
  work: string,
  engines: readonly Engine[],
  measure: (label: string, engine: Engine) => Promise<Result>,
  rateOf?: (row: Result & { readonly engine: Engine }) => number,
): Promise<(Result & { readonly engine: Engine })[]> {
  const rows: (Result & { readonly engine: Engine })[] = [];
  for (const engine of contenders.get(work) ?? engines) {
    rows.push({ ...(await measure(`${work}, ${engine}`, engine)), engine });
  }
  if (!contenders.has(work)) {
    const peers = rows.filter(({ engine }) => engine !== 'Carom');
    const isNear = (row: (typeof peers)[number]): boolean =>
      rateOf !== undefined && peers.every((peer) => OUT_OF_REACH * rateOf(row) > rateOf(peer));
    const near = rows.filter((row) => row.engine === 'Carom' || isNear(row));
    contenders.set(
      work,
      near.map(({ engine }) => engine),
    );
  }
  return rows;
}
