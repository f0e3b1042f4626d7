'use client';

import type { Candidate, Scene, Shape } from '@carom/core';
import { memo, type ReactElement } from 'react';
import { useHighlight } from '../picture/context.ts';
import { candidateTerm, subjectOf, VERDICT_SIGNS } from '../sweep/candidates.ts';
import { explanationOf } from '../sweep/explain-scene.ts';
import { obstacleName, reasonText, timeText } from '../sweep/names.ts';
import { targetsOf } from '../sweep/targets.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { SWEEP_TEXTS, type SweepWords } from '../words/sweep/index.ts';

function fate(candidate: Candidate, arc: Shape | undefined, words: SweepWords): string {
  return candidate.verdict === 'rejected'
    ? reasonText(candidate, arc, words)
    : words.say(`verdict.${candidate.verdict}`, { t: timeText(candidate.place?.t ?? 0, words) });
}

interface RowProps extends Pick<Candidate, 'verdict'> {
  readonly term: string;
  readonly text: string;
}

const Row = /* @__PURE__ */ memo(function Row({ term, verdict, text }: RowProps): ReactElement {
  const [lit, setLit] = useHighlight();
  return (
    <li
      className="carom-candidate"
      data-verdict={verdict}
      data-lit={lit === term ? '' : undefined}
      onPointerEnter={() => setLit(term)}
      onPointerLeave={() => setLit(null)}
    >
      <span aria-hidden>{VERDICT_SIGNS[verdict]}</span>
      {text}
    </li>
  );
});

/**
 * The four places where a scene's first ball could meet an arc, each with what became of it and
 * why. The arc is the one hit or most nearly hit. It goes in a figure's footer.
 */
export function CandidateList({ scene }: { readonly scene: Scene }): ReactElement | null {
  const words = useWordsFrom(SWEEP_TEXTS);
  const [ball] = scene.balls;
  const obstacles = targetsOf(scene);
  if (!ball) return null;
  const explanation = explanationOf(scene, ball);
  const index = subjectOf(ball, obstacles, explanation);
  const arc = obstacles[index];
  if (arc?.kind !== 'arc') return null;

  const name = obstacleName(obstacles, index, words);
  return (
    <ul className="carom-candidates" aria-label={words.say('control.candidates', { name })}>
      {explanation.candidates
        .filter((candidate) => candidate.index === index)
        .map((candidate) => (
          <Row
            key={candidate.feature}
            term={candidateTerm(candidate)}
            verdict={candidate.verdict}
            text={words.say('labelled', {
              name: words.say(`feature.${candidate.feature}`),
              text: fate(candidate, arc, words),
            })}
          />
        ))}
    </ul>
  );
}
