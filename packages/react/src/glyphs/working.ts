import type { Explanation, Mark, SceneBall, Step } from '@carom/core';
import type { Glyph } from '../drawing/glyph.ts';
import { subjectOf } from '../sweep/candidates.ts';
import { CONSTRUCTION_PARTS, isShown, type Show } from '../sweep/parts.ts';
import type { SweepWords } from '../words/sweep/index.ts';
import { arcGuideGlyphs } from './arc-guides.ts';
import { candidateGlyphs } from './candidates.ts';
import { constructionGlyphs } from './construction.ts';
import type { Target } from '../sweep/targets.ts';

interface WorkingProps {
  readonly ball: SceneBall;
  readonly obstacles: readonly Target[];
  readonly explanation: Explanation;
  readonly show: Show;
  readonly words: SweepWords;
}

const WORKING_PARTS = ['construction', 'along', ...CONSTRUCTION_PARTS] as const;

function constructionSteps({ hit, steps }: Explanation, index: number): Step[] {
  const part = steps.find((step) => step.index === index)?.part;
  const own = steps.filter((step) => step.index === index && step.part === part);
  const feature = hit?.contacts[0].feature ?? own.find((step) => step.feature)?.feature;
  const round = feature === 'outer' || feature === 'inner';
  return own.filter((step) =>
    step.feature === null
      ? round && step.kind === 'offset'
      : step.feature === feature && ['triangle', 'tip', 'wall'].includes(step.kind),
  );
}

/** The working of a whole sweep at once: its construction, and an arc's guides and candidates. */
export function workingGlyphs(props: WorkingProps): Glyph[] {
  const { ball, obstacles, explanation, show, words } = props;
  const index = subjectOf(ball, obstacles, explanation);
  const shape = obstacles[index];
  const labels = isShown(show, 'labels');
  const wanted = ({ term, kind }: Mark): boolean => {
    if (term === 'height' || term === 'closing') return isShown(show, 'construction');
    if (term === 'p3' && kind === 'circle') return false;
    if (term === 'along') return isShown(show, term);
    return CONSTRUCTION_PARTS.some((part) => part === term && isShown(show, part));
  };
  // An arc's guides would bury the construction, so they make way unless asked for by name.
  const guides: Show = isShown(show, 'construction')
    ? {
        outerCircle: false,
        innerCircle: false,
        endCircles: false,
        chord: false,
        candidates: false,
        ...show,
      }
    : show;

  const construction = WORKING_PARTS.some((part) => isShown(show, part))
    ? constructionGlyphs({
        steps: constructionSteps(explanation, index),
        filter: wanted,
        labels,
        words,
      })
    : [];
  if (shape?.kind !== 'arc') return construction;

  const listed = isShown(guides, 'candidates');
  const candidates = explanation.candidates.filter((one) => listed && one.index === index);
  return [
    ...candidateGlyphs({ candidates, obstacles, radius: ball.radius, labels, words }),
    ...arcGuideGlyphs({ arc: shape, ball, show: guides, words }),
    ...constructionGlyphs({
      steps: explanation.steps.filter((step) => step.index === index && step.kind === 'chord'),
      filter: ({ term }) => isShown(guides, 'chord') && term.startsWith('chord'),
      labels: labels && !listed,
      words,
    }),
    ...construction,
  ];
}
