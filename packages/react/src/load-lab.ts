// The one way from a simulation to the laboratory, which stands above it and is downloaded late.
import type * as lab from './lab/index.ts';

export type { LabExports } from './lab/export/exports.ts';
export type { Made } from './lab/export/job.ts';
export type { CsvOptions } from './lab/export/scene-csv.ts';

export function loadLab(): Promise<typeof lab> {
  return import('./lab/index.ts');
}
