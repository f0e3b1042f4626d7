import { parseArgs } from 'node:util';

const PUBLISHED_RUNS = 5;

export interface Options<Name> {
  readonly chosen: Name[];
  readonly quick: boolean;
  readonly runs: number;
  /** Only a whole run at full size may replace the published figures. */
  readonly writes: boolean;
}

export function readOptions<Name extends string>(args: string[], names: Name[]): Options<Name> {
  const { values, positionals } = parseArgs({
    args,
    options: { quick: { type: 'boolean' } },
    allowPositionals: true,
  });
  const unknown = positionals.find((word) => !names.some((name) => name === word));
  if (unknown !== undefined) {
    throw new Error(`There is no benchmark "${unknown}". Choose from: ${names.join(', ')}.`);
  }
  const quick = values.quick ?? false;
  const isWhole = positionals.length === 0;
  const chosen = isWhole ? names : names.filter((name) => positionals.includes(name));
  const writes = isWhole && !quick;
  return { chosen, quick, runs: writes ? PUBLISHED_RUNS : 1, writes };
}
