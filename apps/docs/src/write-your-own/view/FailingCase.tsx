import type { Scene } from '@carom/core';
import type { ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { PlaygroundLink } from '../../parts/PlaygroundLink.tsx';
import { type Case, FIELD } from '../grading/case.ts';
import type { FamilyName } from '../grading/families.ts';
import type { Failure } from '../grading/grade.ts';
import type { Place } from '../sandbox/protocol.ts';
import { FUNCTION_NAMES, type Stage } from '../stages.ts';
import { WORDS } from '../words.ts';
import { CaseFigure } from './CaseFigure.tsx';
import { PlaceButton } from './PlaceButton.tsx';

interface FailingCaseProps {
  readonly stage: Stage;
  readonly family: FamilyName;
  readonly failure: Failure;
  readonly onReveal: (place: Place) => void;
}

/** The call as JavaScript, to paste into the reader's own tests. */
function callOf(stage: Stage, { ball, v, shape }: Case): string {
  const literal = (value: object): string =>
    JSON.stringify({ ...value, kind: undefined })
      .replace(/"(\w+)":/g, ' $1: ')
      .replaceAll('}', ' }');
  return `${FUNCTION_NAMES[stage]}(\n${[ball, v, shape].map((value) => `  ${literal(value)},\n`).join('')})`;
}

/** Four digits, or all of them where four would make a time look like the other one, or like 1. */
function timeText(t: number | null, other: number | null): string {
  if (t === null) return 'null';
  const short = (value: number): string => String(Number(value.toPrecision(4)));
  return short(t) === '1' || short(t) === short(other ?? 1) ? String(t) : short(t);
}

/** One case that the reader's code gets wrong: both answers, a picture and a hint. */
export function FailingCase({ stage, family, failure, onReveal }: FailingCaseProps): ReactElement {
  const words = useWords(WORDS);
  const { ball, v, shape, hit } = failure.case;
  const { answer, logs } = failure.reply;
  const [title, hint] = words.families[family];
  const right = hit?.t ?? null;
  const given = answer.kind === 'time' ? answer.t : null;
  const detail =
    answer.kind === 'time'
      ? timeText(given, right)
      : answer.kind === 'shape'
        ? answer.text
        : answer.kind === 'threw'
          ? answer.message
          : '';
  const verdict = words.verdict(words.mistakes[failure.mistake](detail), timeText(right, given));
  const scene: Scene = {
    version: 1,
    view: FIELD,
    balls: [{ ...ball, velocity: v }],
    obstacles: [shape],
  };
  return (
    <div className="workshop-case">
      <p className="workshop-case-head">
        <b>{words.simplest(title)}</b>
        <PlaygroundLink scene={scene} />
      </p>
      <p>
        {verdict}{' '}
        {answer.kind === 'threw' && <PlaceButton place={answer.place} onReveal={onReveal} />}
      </p>
      <CaseFigure failure={failure} status={verdict} />
      {answer.kind === 'time' && (
        <p className="workshop-hint">
          <b>{words.hint}</b> {hint}
        </p>
      )}
      <pre lang="en">{callOf(stage, failure.case)}</pre>
      {logs.length > 0 && (
        <>
          <p>{words.logs}</p>
          <pre>{logs.join('\n')}</pre>
        </>
      )}
    </div>
  );
}
