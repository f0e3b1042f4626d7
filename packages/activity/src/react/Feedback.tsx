'use client';

import { useMemo, type ReactElement } from 'react';
import { hintFor, responseText, whyText } from '../describe/outcome.ts';
import type { DrawnQuestion } from '../format/types.ts';
import type { Verdict } from '../mark/judge.ts';
import type { Answer } from '../results/score.ts';
import { useActivityWords } from './use-words.ts';
import { Wording } from './Wording.tsx';

interface FeedbackProps {
  readonly question: DrawnQuestion;
  readonly answer: Answer;
  readonly verdict: Verdict;
  readonly isOver: boolean;
}

/** The verdict with its hint. Only once the question has ended does it give the answer, and why. */
export function Feedback({ question, answer, verdict, isOver }: FeedbackProps): ReactElement {
  const words = useActivityWords();
  const { say } = words;
  const { isRight, time } = verdict;
  const isGoal = question.ask.kind === 'goal';
  const why = useMemo(
    () => (isOver ? whyText(question, words, isRight ? time : undefined) : ''),
    [isOver, question, words, isRight, time],
  );
  const hint = isRight ? '' : hintFor(question, answer.response, verdict, words);
  const tellsAnswer = isOver && !(isRight && (isGoal || question.ask.kind === 'choice'));
  const right = responseText(question, question.answer, words);
  return (
    <div data-verdict={isRight ? 'right' : 'wrong'}>
      <b>{say(isRight ? 'exercise.right' : 'exercise.wrong')}</b>{' '}
      {question.ask.kind === 'choice' ? <Wording text={hint} /> : hint}{' '}
      {!isRight &&
        (isOver
          ? say('activity.noTries')
          : say('activity.tries', { n: question.tries - answer.tries }))}
      {tellsAnswer && (
        <div>
          <Wording
            text={say(isGoal ? 'activity.oneAnswer' : 'activity.answer', { answer: right })}
          />
        </div>
      )}
      {why && <div>{why}</div>}
    </div>
  );
}
