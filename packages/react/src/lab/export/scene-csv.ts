import { parseScene, type Scene } from '@carom/core';
import { ballName } from '../../simulation/names.ts';
import { LAB_TEXTS } from '../../words/lab/index.ts';
import { wordsFrom, type LocaleProps } from '../../words/words.ts';
import { Meter } from '../measure/meter.ts';
import { impactsCsv, runCsv, type Source } from './csv.ts';
import { checkJob, type Job, type Made } from './job.ts';

/** The options of `runToCsv`. */
export interface CsvOptions extends Job, LocaleProps {
  /** Runs the naive method, with so many tests a second. */
  readonly frameRate?: number;
}

export function sceneCsv(input: Scene, of: 'run' | 'impacts', options: CsvOptions): Promise<Made> {
  const scene = parseScene(input);
  const words = wordsFrom(LAB_TEXTS, options);
  const source: Source = {
    ...{
      scene,
      words,
      meter: new Meter(scene),
      plan: { probes: [], frameRate: options.frameRate },
    },
    nameOf: (subject) =>
      subject === 'total' ? words.say('lab.total') : ballName(scene, subject, words),
  };
  return (of === 'run' ? runCsv : impactsCsv)(source, checkJob(options));
}
