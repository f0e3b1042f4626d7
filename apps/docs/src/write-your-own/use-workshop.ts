import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { createDraftStore, type Draft } from './drafts.ts';
import type { Report } from './grading/check.ts';
import { openSandbox } from './sandbox/frame.ts';
import { runWithLimit } from './sandbox/run.ts';
import { type Drafts, type Stage, stagesBehind } from './stages.ts';

/** A report, and the code that earned it. */
interface Checked {
  readonly report: Report;
  readonly drafts: Drafts;
}

export interface Workshop {
  readonly drafts: Drafts;
  /** False until the stored drafts have been read, which the built page cannot do. */
  readonly isReady: boolean;
  readonly isKept: boolean;
  readonly running: Stage | null;
  readonly hasPassed: (stage: Stage) => boolean;
  readonly reportOf: (stage: Stage) => { report: Report; isStale: boolean } | null;
  readonly edit: (stage: Stage, code: string) => void;
  readonly run: (stage: Stage) => void;
  readonly stop: () => void;
}

const store = createDraftStore(() => localStorage);
const never = (): (() => void) => () => undefined;

async function checkInSandbox(stage: Stage, drafts: Drafts, signal: AbortSignal): Promise<Report> {
  try {
    const { check } = await import('./grading/check.ts');
    return await check(stage, drafts, (job) => runWithLimit(openSandbox, job, signal));
  } catch (error) {
    return { problem: { kind: 'unavailable', message: String(error), place: null } };
  }
}

/** The reader's drafts, and the checks that are run on them. */
export function useWorkshop(starters: Drafts): Workshop {
  const isReady = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  const [edits, setEdits] = useState<Partial<Record<Stage, Draft>>>({});
  const [checks, setChecks] = useState<Partial<Record<Stage, Checked>>>({});
  const [isKept, setKept] = useState(true);
  const [running, setRunning] = useState<Stage | null>(null);
  const controller = useRef<AbortController>(null);
  useEffect(() => () => controller.current?.abort(), []);

  const draftOf = (stage: Stage): Draft =>
    edits[stage] ??
    (isReady ? store.load(stage) : null) ?? { code: starters[stage], passed: false };
  const drafts = {
    circle: draftOf('circle').code,
    segment: draftOf('segment').code,
    arc: draftOf('arc').code,
  };
  const keep = (stage: Stage, draft: Draft): void => {
    setEdits((old) => ({ ...old, [stage]: draft }));
    setKept(store.save(stage, draft));
  };
  const stop = (): void => {
    controller.current?.abort();
    setRunning(null);
  };
  const run = async (stage: Stage): Promise<void> => {
    controller.current?.abort();
    controller.current = new AbortController();
    const { signal } = controller.current;
    setRunning(stage);
    const report = await checkInSandbox(stage, drafts, signal);
    if (signal.aborted) return;
    setRunning(null);
    setChecks((old) => ({ ...old, [stage]: { report, drafts } }));
    const passed =
      'grades' in report && report.grades.every((family) => family.passed === family.total);
    keep(stage, { code: drafts[stage], passed });
  };

  return {
    drafts,
    isReady,
    isKept,
    running,
    stop,
    run: (stage) => void run(stage),
    hasPassed: (stage) => draftOf(stage).passed,
    // An edit ends the check under way, whose result would save the code from before it.
    edit: (stage, code) => {
      stop();
      keep(stage, { code, passed: false });
    },
    reportOf: (stage) => {
      const checked = checks[stage];
      if (!checked) return null;
      const isStale = stagesBehind(stage).some((each) => checked.drafts[each] !== drafts[each]);
      return { report: checked.report, isStale };
    },
  };
}
