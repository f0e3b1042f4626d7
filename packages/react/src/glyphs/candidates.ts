import { arcGeometry, vec, type Candidate, type Shape, type Vec } from '@carom/core';
import { withLabels, type Glyph } from '../drawing/glyph.ts';
import { candidateTerm, VERDICT_SIGNS } from '../sweep/candidates.ts';
import { SWEEP_TEXTS, type SweepWords } from '../words/sweep/index.ts';
import { wordsFrom } from '../words/words.ts';
import { shapeAt, type Target } from '../sweep/targets.ts';

/** The props of `Candidates`. */
export interface CandidatesProps<Item extends Target = Shape> {
  /** From `explainSweep`. */
  readonly candidates: readonly Candidate[];
  /** Those that were swept against. */
  readonly obstacles: readonly Item[];
  /** The ball's radius. */
  readonly radius: number;
  /** Default true. */
  readonly labels?: boolean;
  /** The language of the labels. Default English. */
  readonly words?: SweepWords;
}

/** An end has a place in the picture even when the ball never comes near it. */
function endOf({ feature, reason }: Candidate, shape?: Shape): { at: Vec; toward?: Vec } | null {
  if ((feature !== 'start' && feature !== 'end') || reason === 'no-ends') return null;
  if (shape?.kind === 'segment') return { at: shape[feature] };
  if (shape?.kind !== 'arc') return null;
  const at = arcGeometry(shape)[feature];
  return { at, toward: vec.sub(at, shape.center) };
}

function glyphsOf(
  candidate: Candidate,
  { obstacles, radius }: CandidatesProps<Target>,
  { say }: SweepWords,
): Glyph[] {
  const { place, verdict, feature } = candidate;
  const term = candidateTerm(candidate);
  const text = `${VERDICT_SIGNS[verdict]} ${say(`feature.${feature}`)}`;
  if (!place) {
    const end = endOf(candidate, shapeAt(obstacles, candidate));
    return end
      ? [{ kind: 'label', ...end, text, math: false, color: 'muted', term, minor: true }]
      : [];
  }
  const { center, point: at, normal } = place;
  const label = {
    kind: 'label',
    at,
    text,
    math: false,
    toward: vec.scale(normal, -1),
    term,
  } as const;
  if (verdict === 'winner') return [{ kind: 'point', symbol: 'dot', at, term }, label];
  const look = { color: 'muted', term };
  return [
    {
      ...look,
      kind: 'circle',
      center,
      radius,
      strokeWidth: 1,
      opacity: verdict === 'later' ? 0.8 : 0.4,
    },
    { ...look, kind: 'point', symbol: 'dot', at },
    { ...label, ...look },
  ];
}

export function candidateGlyphs(props: CandidatesProps<Target>): Glyph[] {
  const { candidates, labels = true, words = wordsFrom(SWEEP_TEXTS) } = props;
  const glyphs = candidates.flatMap((candidate) => glyphsOf(candidate, props, words));
  return withLabels(glyphs, labels);
}
