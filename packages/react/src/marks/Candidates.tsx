import { vec, type Candidate } from '@carom/core';
import type { ReactElement } from 'react';
import type { Glyph } from '../drawing/glyph.ts';
import { Ink } from '../figure/Ink.tsx';
import { candidateTerm, VERDICT_SIGNS } from '../sweep/candidates.ts';
import { createWords, type Words } from '../words/words.ts';

/** The props of `Candidates`. */
export interface CandidatesProps {
  /** From `explainSweep`. */
  readonly candidates: readonly Candidate[];
  /** The ball's radius. */
  readonly radius: number;
  /** Default true. */
  readonly labels?: boolean;
  /** The language of the labels. Default English. */
  readonly words?: Words;
}

function glyphsOf(candidate: Candidate, radius: number, { say }: Words): Glyph[] {
  const { place, verdict, feature } = candidate;
  if (!place) return [];
  const { center, point: at, normal } = place;
  const term = candidateTerm(candidate);
  const text = `${VERDICT_SIGNS[verdict]} ${say(`feature.${feature}`)}`;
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
    { ...look, kind: 'point', symbol: verdict === 'later' ? 'ring' : 'cross', at },
    { ...label, ...look },
  ];
}

/** Each place where the ball could meet a shape, marked ✓ for the winner, ○ if later, ✕ if rejected. */
export function Candidates(props: CandidatesProps): ReactElement {
  const { candidates, radius, labels = true, words = createWords() } = props;
  const glyphs = candidates.flatMap((candidate) => glyphsOf(candidate, radius, words));
  return <Ink name="Candidates" glyphs={glyphs.filter(({ kind }) => labels || kind !== 'label')} />;
}
