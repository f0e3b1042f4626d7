export const STAGES = ['circle', 'segment', 'arc'] as const;
export type Stage = (typeof STAGES)[number];

/** The function that the reader writes at each stage. */
export const FUNCTION_NAMES: Readonly<Record<Stage, string>> = {
  circle: 'sweepCircle',
  segment: 'sweepSegment',
  arc: 'sweepArc',
};

/** The reader's code, by stage. */
export type Drafts = Readonly<Record<Stage, string>>;

/** The stages whose code runs for one stage: the later two may call the reader's own `sweepCircle`. */
export function stagesBehind(stage: Stage): Stage[] {
  return stage === 'circle' ? [stage] : ['circle', stage];
}
