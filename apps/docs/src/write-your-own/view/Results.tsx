import { type ReactElement, useState } from 'react';
import { useWords } from '../../parts/language.ts';
import type { Report } from '../grading/check.ts';
import type { FamilyName } from '../grading/families.ts';
import type { Place } from '../sandbox/protocol.ts';
import type { Stage } from '../stages.ts';
import { WORDS } from '../words.ts';
import { FailingCase } from './FailingCase.tsx';
import { PlaceButton } from './PlaceButton.tsx';

interface ResultsProps {
  readonly stage: Stage;
  readonly report: Report;
  readonly onReveal: (place: Place) => void;
}

/** The marks of each family, over the simplest case that fails. */
export function Results({ stage, report, onReveal }: ResultsProps): ReactElement {
  const words = useWords(WORDS);
  const [chosen, setChosen] = useState<{ report: Report; name: FamilyName } | null>(null);
  if ('problem' in report) {
    const { kind, message, place } = report.problem;
    return (
      <p className="workshop-problem" role="alert">
        {words.problems[kind](message)} <PlaceButton place={place} onReveal={onReveal} />
      </p>
    );
  }
  const failing = report.grades.filter(({ failure }) => failure);
  const open =
    failing.find(({ name }) => chosen?.report === report && name === chosen.name) ??
    failing.find(({ failure }) => failure?.mistake === 'endless') ??
    failing[0];
  return (
    <>
      <ul className="workshop-families">
        {report.grades.map(({ name, passed, total, failure }) => {
          const state = failure ? 'failed' : passed === total ? 'passed' : 'untried';
          const text = (
            <>
              {words.families[name][0]} <small>{`${passed}/${total}`}</small>
            </>
          );
          return (
            <li key={name} data-state={state}>
              {failure ? (
                <button
                  type="button"
                  aria-pressed={name === open?.name}
                  onClick={() => setChosen({ report, name })}
                >
                  {text}
                </button>
              ) : (
                <span>{text}</span>
              )}
            </li>
          );
        })}
      </ul>
      {open?.failure && (
        <FailingCase stage={stage} family={open.name} failure={open.failure} onReveal={onReveal} />
      )}
    </>
  );
}
