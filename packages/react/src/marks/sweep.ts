import { candidateGlyphs, type CandidatesProps } from '../glyphs/candidates.ts';
import { constructionGlyphs, type ConstructionProps } from '../glyphs/construction.ts';
import { sweepGlyphs, type SweepMarksProps } from '../glyphs/sweep.ts';
import type { Target } from '../sweep/targets.ts';
import { mark, type MarkComponent } from './mark.tsx';

/** Each place where the ball could meet a shape, marked ✓ for the winner, ○ if later, ✕ if rejected. */
export const Candidates: MarkComponent<CandidatesProps<Target>> = /* @__PURE__ */ mark(
  'Candidates',
  candidateGlyphs,
);

/** The marks of a sweep's working. Each has the colour of its term in the `Stepper`'s formula. */
export const Construction: MarkComponent<ConstructionProps> = /* @__PURE__ */ mark(
  'Construction',
  constructionGlyphs,
);

/** The whole picture of a scene's first ball sweeping through its obstacles. */
export const SweepMarks: MarkComponent<SweepMarksProps> = /* @__PURE__ */ mark(
  'SweepMarks',
  sweepGlyphs,
);
