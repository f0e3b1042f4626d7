import type { Attempt, Draft, DraftStore } from './drafts.ts';
import type { Report } from './grading/check.ts';
import { type Drafts, type Stage, STAGES } from './stages.ts';

const MOST_SET_ASIDE = 20;

/** `outdated` is a pass that was earned with a `sweepCircle` that has since changed. */
export type Standing = 'open' | 'passed' | 'outdated';

/**
 * The rules by which the reader's drafts change. Tabs share one store, so each rule starts from
 * what is stored now, and none drops code that the reader did not type over.
 */
export class Workbook {
  private readonly store: DraftStore;
  /** The code that each stage opens with: in the page's language, and then in the others. */
  private readonly starters: readonly [Drafts, ...Drafts[]];

  constructor(store: DraftStore, starters: readonly [Drafts, ...Drafts[]]) {
    this.store = store;
    this.starters = starters;
  }

  get drafts(): Drafts {
    const codeOf = (stage: Stage): string => this.draft(stage).code;
    return { circle: codeOf('circle'), segment: codeOf('segment'), arc: codeOf('arc') };
  }

  standing(stage: Stage): Standing {
    const { passed, circle } = this.draft(stage);
    if (!passed) return 'open';
    return circle === undefined || circle === this.draft('circle').code ? 'passed' : 'outdated';
  }

  isStarter(stage: Stage, code: string = this.draft(stage).code): boolean {
    return this.starters.some((starters) => starters[stage] === code);
  }

  hasSetAside(stage: Stage): boolean {
    return Boolean(this.draft(stage).setAside?.length);
  }

  /** The reader changed `before` into `code`. Anything else in the store is another tab's, unseen here. */
  edit(stage: Stage, before: string, code: string): void {
    const { setAside = [], ...stored } = this.draft(stage);
    this.replace(
      stage,
      { code, passed: false },
      stored.code === before ? setAside : [...setAside, stored],
    );
  }

  startAgain(stage: Stage): void {
    const { setAside = [], ...stored } = this.draft(stage);
    this.replace(stage, { code: this.starters[0][stage], passed: false }, [...setAside, stored]);
  }

  /** The present code goes to the far end of the queue, so that each press brings another. */
  bringBack(stage: Stage): void {
    const { setAside = [], ...stored } = this.draft(stage);
    const latest = setAside.at(-1);
    if (latest) this.replace(stage, latest, [stored, ...setAside.slice(0, -1)]);
  }

  /** Notes what a check of these drafts found, unless it did not start or the code has changed since. */
  record(stage: Stage, checked: Drafts, report: Report): void {
    const { code, setAside = [] } = this.draft(stage);
    if (code !== checked[stage] || ('problem' in report && report.problem.kind === 'unavailable'))
      return;
    const passed =
      'grades' in report && report.grades.every((family) => family.passed === family.total);
    const circle = passed && stage !== 'circle' && { circle: checked.circle };
    this.replace(stage, { code, passed, ...circle }, setAside);
  }

  private draft(stage: Stage): Draft {
    return this.store.load(stage) ?? { code: this.starters[0][stage], passed: false };
  }

  private replace(stage: Stage, attempt: Attempt, others: readonly Attempt[]): void {
    if (stage === 'circle') this.noteCircle();
    const setAside = others
      .filter(({ code }) => code !== attempt.code && !this.isStarter(stage, code))
      .slice(-MOST_SET_ASIDE);
    this.store.save(stage, { ...attempt, ...(setAside.length > 0 && { setAside }) });
  }

  /** A stored pass may not say which circle it was earned with. It stands until the circle changes. */
  private noteCircle(): void {
    const circle = this.draft('circle').code;
    for (const stage of STAGES.slice(1)) {
      const draft = this.draft(stage);
      if (draft.passed && draft.circle === undefined) this.store.save(stage, { ...draft, circle });
    }
  }
}
