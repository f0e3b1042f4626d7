import { ACTIVITY_LIMITS, describeResponse, type Question } from '@carom/activity';
import { Activity } from '@carom/activity/react';
import { Figure, frameOfScene, useWorld, WorldMarks } from '@carom/react';
import type { Scene } from '@carom/core';
import { Dices } from 'lucide-react';
import { memo, useMemo, useState, type NamedExoticComponent, type ReactElement } from 'react';
import { Checkbox } from '../../ui/Checkbox.tsx';
import { Tool } from '../../ui/Tool.tsx';
import type { Draft } from '../draft/draft.ts';
import { problemOf } from '../draft/questions.ts';
import { TextField } from '../editor/fields.tsx';
import { problemText } from '../problem.ts';
import { useActivityText } from '../words.ts';
import { drawOne, Spread } from './Spread.tsx';

export function StillScene({ scene }: { readonly scene: Scene }): ReactElement {
  const world = useWorld(scene);
  return (
    <Figure {...frameOfScene(scene)} error={world.error}>
      <WorldMarks world={world} velocities />
    </Figure>
  );
}

/** The question in hand as any student gets it, or why it cannot be set. */
export const Preview: NamedExoticComponent<Draft> = memo(function Preview({
  activity,
  selected,
}): ReactElement {
  const text = useActivityText();
  const { words, locale } = text;
  const [seed, setSeed] = useState('1');
  const [isWhole, setWhole] = useState(false);
  const question = activity.questions[selected] as Question;
  const problem = problemOf(question);
  const drawn = useMemo(
    () => (problem ? null : drawOne(question, seed)),
    [problem, question, seed],
  );
  const shown = isWhole
    ? { ...activity, questions: activity.questions.filter((one) => !problemOf(one)) }
    : { ...activity, title: '', questions: [question] };
  return (
    <section className="act-preview" aria-label={words.preview}>
      <div className="act-fields act-head">
        <h2>{words.preview}</h2>
        <Checkbox label={words.whole} checked={isWhole} onChange={setWhole} />
        <TextField
          label={words.student}
          value={seed}
          maxLength={ACTIVITY_LIMITS.nameLength}
          onChange={setSeed}
        />
        <Tool
          label={words.nextStudent}
          icon={<Dices />}
          onClick={() => setSeed(`${(Number(seed) || 0) + 1}`)}
        />
      </div>
      {problem && (
        <>
          <p className="pg-problem" role="alert">
            <span>
              <b>{words.cannotBeSet}</b> · {problemText(problem, text, question)}
            </span>
          </p>
          <StillScene scene={question.scene} />
        </>
      )}
      {drawn && (
        <>
          <Activity
            activity={shown}
            numbers={shown.questions.map((one) => activity.questions.indexOf(one) + 1)}
            seed={seed}
            keep="none"
          />
          <p className="act-answer">
            {words[drawn.ask.kind === 'goal' ? 'oneAnswer' : 'answer'](
              describeResponse(drawn, drawn.answer, { locale }),
            )}
          </p>
          <Spread question={question} />
        </>
      )}
    </section>
  );
});
