'use client';

import type { Vec } from '@carom/core';
import {
  Ball,
  Figure,
  frameOfScene,
  WorldControls,
  WorldMarks,
  type FrameProps,
} from '@carom/react';
import {
  memo,
  useId,
  useMemo,
  useState,
  type NamedExoticComponent,
  type ReactElement,
} from 'react';
import { givenLines } from '../describe/givens.ts';
import { toleranceText } from '../describe/outcome.ts';
import { pictureOf, subjectOf } from '../describe/picture.ts';
import type { DrawnQuestion, Response } from '../format/types.ts';
import { judgeResponse } from '../mark/judge.ts';
import type { Answer, Mark } from '../results/score.ts';
import { withShot } from '../solve/shot.ts';
import { boxesOf, readBoxes, textsOf } from './boxes.ts';
import { Entry } from './Entry.tsx';
import { Feedback } from './Feedback.tsx';
import { Pointing } from './Pointing.tsx';
import { useShowing } from './use-showing.ts';
import { useActivityWords } from './use-words.ts';
import { Wording } from './Wording.tsx';

interface QuestionProps extends Pick<FrameProps, 'theme'> {
  readonly question: DrawnQuestion;
  readonly number: number;
  readonly status: Mark['status'];
  /** The parts of an `Answer`, which keep their identity when another question is answered. */
  readonly tries: number;
  readonly response: Response | undefined;
  readonly onAnswer: (question: DrawnQuestion, response: Response) => void;
}

const RUN_CONTROLS = ['play', 'step', 'reset', 'timeline'] as const;
const DRAGGED_DIGITS = 5;

/** One question. Until it ends, nothing here can run it but a shot at a goal, which costs a try. */
export const Question: NamedExoticComponent<QuestionProps> = /* @__PURE__ */ memo(
  function Question(props): ReactElement {
    const { question, number, status, tries, response, theme } = props;
    const { id, ask, points, givens } = question;
    const words = useActivityWords();
    const { say } = words;
    const askedId = useId();
    const isOver = status === 'right' || status === 'wrong';
    const picture = useMemo(() => pictureOf(question), [question]);
    const lines = useMemo(() => givenLines(question, words), [question, words]);
    const boxes = useMemo(() => boxesOf(question, words), [question, words]);
    const verdict = useMemo(
      () => (response === undefined ? null : judgeResponse(question, response)),
      [question, response],
    );

    const [typed, setTyped] = useState<{ texts: string[]; isChecked: boolean } | null>(null);
    const [take, setTake] = useState(0);
    const [complaint, setComplaint] = useState<{ text: string; count: number } | null>(null);
    const isEdited = !isOver && typed !== null && !typed.isChecked;
    const texts =
      typed && (!isOver || typed.isChecked)
        ? typed.texts
        : textsOf(boxes, response ?? boxes.start, response ? undefined : DRAGGED_DIGITS);
    const reading = readBoxes(boxes, texts, words);
    const held = (isEdited && typeof reading !== 'string' ? reading : (response ?? boxes.start)) as
      Vec | undefined;

    const how = ask.kind === 'place' ? 'place' : ask.kind === 'goal' && (ask.drag ?? 'velocity');
    const edit = (next: string[]): void => {
      if (isOver) return;
      setTyped({ texts: next, isChecked: false });
      setComplaint(null);
    };
    const check = (): void => {
      const complain = (text: string): void =>
        setComplaint({ text, count: (complaint?.count ?? 0) + 1 });
      if (isOver) return;
      if (typeof reading === 'string') return complain(reading);
      // A double click must not cost two tries.
      if (!isEdited && tries > 0) return complain(say('activity.unchanged'));
      // The start is never the answer, so to check it untouched costs no try.
      if (!isEdited && how) return complain(say('activity.untouched'));
      setTyped({ texts, isChecked: true });
      setTake(take + 1);
      props.onAnswer(question, reading);
    };

    const { x, y } =
      (ask.kind === 'goal' && status === 'wrong'
        ? (question.answer as Vec)
        : boxes.start && held) ?? {};
    const scene = useMemo(
      () =>
        ask.kind === 'goal'
          ? withShot(picture.scene, ask, { x: x ?? 0, y: y ?? 0 })
          : picture.scene,
      [picture, ask, x, y],
    );
    const shotEnds =
      status !== 'wrong' && !isEdited && (isOver || take > 0) ? verdict?.time : undefined;
    const until = shotEnds ?? (isOver ? question.time : undefined);
    const world = useShowing(
      scene,
      until === undefined || (until === 0 && !isOver) ? null : { until, take, rewinds: !isOver },
    );
    const name = say('activity.question', { n: number });

    const header = (
      <div className="carom-asked">
        <div className="carom-top">
          {/* oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- pages restyle headings freely */}
          <b role="heading" aria-level={3}>
            {name}
          </b>
          <span className="carom-aside">
            {isOver
              ? say('activity.score', { points: status === 'right' ? points : 0, outOf: points })
              : say('activity.points', { n: points })}
          </span>
        </div>
        <div id={askedId} className="carom-wording">
          <Wording text={question.text} />
        </div>
      </div>
    );
    const answer: Answer | undefined = response === undefined ? undefined : { id, tries, response };
    const footer = (
      <>
        {lines.length > 0 && (
          <details className="carom-givens" open={givens === 'shown'}>
            <summary>{say('activity.givens')}</summary>
            <ul>
              {lines.map((line, index) => (
                <li key={index}>{line}</li>
              ))}
            </ul>
          </details>
        )}
        {!isOver && ask.kind !== 'choice' && (
          <div className="carom-aside">
            {how ? say(`activity.how.${how}`) : toleranceText(question, words)}
          </div>
        )}
        <Entry {...{ question, boxes, texts, isOver, askedId }} onEdit={edit} onCheck={check}>
          {tries === 0 && (
            <span className="carom-aside">{say('activity.tries', { n: question.tries })}</span>
          )}
        </Entry>
        <div className="carom-said" aria-live="polite">
          {/* A new node for each check, so that the same words are spoken again. */}
          {answer && verdict && <Feedback key={tries} {...{ question, answer, verdict, isOver }} />}
          {complaint && !isOver && <div key={`c${complaint.count}`}>{complaint.text}</div>}
        </div>
        {isOver && <WorldControls world={world} only={RUN_CONTROLS} />}
      </>
    );
    const { arrowSeconds } = picture;
    const start = subjectOf({ ...question, scene });
    return (
      <div data-question={id} data-status={status}>
        <Figure
          {...frameOfScene(scene)}
          {...{ header, footer, theme }}
          label={name}
          error={world.error}
        >
          {until !== undefined && (
            <Ball center={start.center} radius={start.radius} variant="ghost" opacity={0.5} />
          )}
          <WorldMarks
            world={world}
            velocities
            trails={until !== undefined}
            arrowSeconds={arrowSeconds}
          />
          {how && held && (
            <Pointing
              {...{ question, arrowSeconds, isOver }}
              value={how === 'direction' ? start.velocity : held}
              onChange={(value) => edit(textsOf(boxes, value, DRAGGED_DIGITS))}
            />
          )}
        </Figure>
      </div>
    );
  },
);
