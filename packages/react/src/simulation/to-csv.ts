import type { Scene } from '@carom/core';
import { loadLab, type CsvOptions, type Made } from '../load-lab.ts';

/** A scene's run, or its impacts, as the laboratory's CSV. It needs no DOM. Rejects a bad scene or option. */
export async function runToCsv(
  scene: Scene,
  of: 'run' | 'impacts',
  options: CsvOptions = {},
): Promise<Made> {
  return (await loadLab()).sceneCsv(scene, of, options);
}
