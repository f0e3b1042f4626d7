import { checkUpTo } from '../../simulation/check.ts';

/** What is asked of a file that covers a stretch of the run. */
export interface Job {
  /** Of the run, from its start. Default 5. */
  readonly seconds?: number;
  /** Between the rows of the run's CSV, in seconds. Default 0.1. */
  readonly interval?: number;
  /** Writes `0,5` and puts semicolons between cells, as spreadsheets in most of Europe expect. */
  readonly decimalComma?: boolean;
  readonly signal?: AbortSignal;
  /** Called now and then with the share that is done. */
  readonly onProgress?: (share: number) => void;
}

/** A file that has been made. */
export interface Made {
  readonly content: Blob;
  readonly extension: string;
  /** For the end of its name. */
  readonly suffix?: string;
  /** What it holds, and why it is cut short if it is. */
  readonly remark?: string;
}

/** Takes a film's frames from a canvas, one at a time. */
export interface Encoder {
  readonly add: (index: number) => void | Promise<void>;
  readonly finish: () => Promise<Made>;
  readonly cancel?: () => Promise<void>;
}

export const MOST_SECONDS = 3600;
const SLICE_MILLISECONDS = 30;

export function checkJob(job: Job = {}): Job {
  checkUpTo(job.seconds ?? 1, MOST_SECONDS, 'seconds');
  checkUpTo(job.interval ?? 1, MOST_SECONDS, 'interval');
  return job;
}

/**
 * Gives a way to work in slices, between which the page lives and the job can be called off. `work`
 * is called until it says that it is done, each time with the deadline of the slice.
 */
export function slicer(
  { signal, onProgress }: Job,
  share: () => number,
): (work: (deadline: number) => boolean) => Promise<void> {
  let deadline = performance.now() + SLICE_MILLISECONDS;
  return async (work) => {
    do {
      if (performance.now() > deadline) {
        onProgress?.(share());
        await new Promise((resolve) => setTimeout(resolve));
        deadline = performance.now() + SLICE_MILLISECONDS;
      }
      signal?.throwIfAborted();
    } while (!work(deadline));
  };
}
