import type { Engine } from '../engines/roster.ts';

// A ratio is taken against the fastest peer, and no peer this far behind it catches up by noise.
const OUT_OF_REACH = 2;

const contenders = new Map<string, readonly Engine[]>();

/** Measures each engine on one work. A later run of the same work leaves out the slow peers. */
export async function race<Result>(
  work: string,
  engines: readonly Engine[],
  measure: (label: string, engine: Engine) => Promise<Result>,
  rateOf: (row: Result & { readonly engine: Engine }) => number,
): Promise<(Result & { readonly engine: Engine })[]> {
  const rows = [];
  for (const engine of contenders.get(work) ?? engines) {
    rows.push({ ...(await measure(`${work}, ${engine}`, engine)), engine });
  }
  if (!contenders.has(work)) {
    const fastest = Math.max(...rows.filter(({ engine }) => engine !== 'Carom').map(rateOf));
    const near = rows.filter(
      (row) => row.engine === 'Carom' || OUT_OF_REACH * rateOf(row) > fastest,
    );
    contenders.set(
      work,
      near.map(({ engine }) => engine),
    );
  }
  return rows;
}
