import { useEffect, useRef, useState } from 'react';
import type { Report } from './grading/check.ts';
import { openSandbox } from './sandbox/frame.ts';
import { runWithLimit } from './sandbox/run.ts';
import { type Drafts, type Stage, STAGES, stagesBehind } from './stages.ts';
import type { Workbook } from './workbook.ts';

/** Until then a check cannot be stopped, so that the second half of a double click does nothing. */
const MS_BEFORE_STOP = 1000;

/** A report, and the code that earned it. */
interface Checked {
  readonly report: Report;
  readonly drafts: Drafts;
}

export interface Checks {
  readonly running: { readonly stage: Stage; readonly canStop: boolean } | null;
  readonly reportOf: (stage: Stage) => { report: Report; isStale: boolean } | null;
  readonly run: (stage: Stage) => void;
  readonly stop: () => void;
}

async function checkInSandbox(stage: Stage, drafts: Drafts, signal: AbortSignal): Promise<Report> {
  try {
    const { check } = await import('./grading/check.ts');
    return await check(stage, drafts, (job) => runWithLimit(openSandbox, job, signal));
  } catch (error) {
    return { problem: { kind: 'unavailable', message: String(error), place: null } };
  }
}

/** Runs checks on a workbook's drafts, one at a time, and notes in it what they find. */
export function useChecks(book: Workbook): Checks {
  const [checks, setChecks] = useState<Partial<Record<Stage, Checked>>>({});
  const [running, setRunning] = useState<Checks['running']>(null);
  const controller = useRef<AbortController>(null);
  useEffect(() => () => controller.current?.abort(), []);

  const check = async (stage: Stage, signal: AbortSignal): Promise<void> => {
    const { drafts } = book;
    setRunning({ stage, canStop: false });
    const timer = setTimeout(
      () => signal.aborted || setRunning({ stage, canStop: true }),
      MS_BEFORE_STOP,
    );
    const report = await checkInSandbox(stage, drafts, signal);
    clearTimeout(timer);
    if (signal.aborted) return;
    setRunning(null);
    setChecks((old) => ({ ...old, [stage]: { report, drafts } }));
    book.record(stage, drafts, report);
  };
  const run = async (stage: Stage): Promise<void> => {
    controller.current?.abort();
    controller.current = new AbortController();
    const { signal } = controller.current;
    await check(stage, signal);
    // Once the circle passes again, the stages that lost their ticks with it may earn them back.
    for (const later of stage === 'circle' ? STAGES : []) {
      if (signal.aborted || book.standing('circle') !== 'passed') return;
      if (book.standing(later) === 'outdated') await check(later, signal);
    }
  };

  return {
    running,
    run: (stage) => void run(stage),
    stop: () => {
      controller.current?.abort();
      setRunning(null);
    },
    reportOf: (stage) => {
      const checked = checks[stage];
      if (!checked) return null;
      const { drafts } = book;
      const isStale = stagesBehind(stage).some((each) => checked.drafts[each] !== drafts[each]);
      return { report: checked.report, isStale };
    },
  };
}
