import type { Explanation, Mark, SceneBall, Shape, Step } from '@carom/core';
import type { ReactElement } from 'react';
import { subjectOf } from '../sweep/candidates.ts';
import { CONSTRUCTION_PARTS, isShown, type Show } from '../sweep/parts.ts';
import type { SweepWords } from '../words/sweep/index.ts';
import { ArcGuides } from './ArcGuides.tsx';
import { Candidates } from './Candidates.tsx';
import { Construction } from './Construction.tsx';

interface SweepWorkingProps {
  readonly ball: SceneBall;
  readonly obstacles: readonly Shape[];
  readonly explanation: Explanation;
  readonly show: Show;
  readonly words: SweepWords;
}

function constructionSteps({ hit, steps }: Explanation, index: number): Step[] {
  const own = steps.filter((step) => step.index === index);
  const feature = hit?.contacts[0].feature ?? own.find((step) => step.feature)?.feature;
  const round = feature === 'outer' || feature === 'inner';
  return own.filter((step) =>
    step.feature === null
      ? round && step.kind === 'offset'
      : step.feature === feature && ['triangle', 'tip', 'wall'].includes(step.kind),
  );
}

/** The working of a whole sweep at once: its construction, and an arc's guides and candidates. */
export function SweepWorking(props: SweepWorkingProps): ReactElement {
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

  return (
    <>
      {shape?.kind === 'arc' && (
        <>
          {isShown(guides, 'candidates') && (
            <Candidates
              candidates={explanation.candidates.filter((one) => one.index === index)}
              obstacles={obstacles}
              radius={ball.radius}
              {...{ labels, words }}
            />
          )}
          <ArcGuides arc={shape} ball={ball} show={guides} words={words} />
          <Construction
            steps={explanation.steps.filter(
              (step) => step.index === index && step.kind === 'chord',
            )}
            filter={({ term }) => isShown(guides, 'chord') && term.startsWith('chord')}
            labels={labels && !isShown(guides, 'candidates')}
            words={words}
          />
        </>
      )}
      <Construction
        steps={constructionSteps(explanation, index)}
        filter={wanted}
        {...{ labels, words }}
      />
    </>
  );
}
