import {
  ACTIVITY_DEFAULTS,
  ACTIVITY_LIMITS as LIMITS,
  type Activity,
  type Question,
} from '@carom/activity';
import { ArrowDown, ArrowUp, Copy, Pencil, Plus, Trash2 } from 'lucide-react';
import type { Dispatch, ReactElement } from 'react';
import { Tool } from '../../ui/Tool.tsx';
import { replacing, type Action, type Draft } from '../draft/draft.ts';
import { newQuestion } from '../draft/kinds.ts';
import { changed, freeName } from '../draft/questions.ts';
import { keep, load } from '../draft/storage.ts';
import { leaveFor, presentScene } from '../present-scene.ts';
import { useActivityText } from '../words.ts';
import { NumberField, TextField, wholeFrom } from './fields.tsx';
import { QuestionForm } from './QuestionForm.tsx';

interface QuestionsProps {
  readonly draft: Draft;
  /** The ids of the questions that cannot be set. */
  readonly faulty: readonly string[];
  readonly dispatch: Dispatch<Action>;
}

export function AddQuestion({ draft, dispatch }: Omit<QuestionsProps, 'faulty'>): ReactElement {
  const text = useActivityText();
  const { questions } = draft.activity;
  const scene = presentScene();
  const add = (): void =>
    dispatch({
      type: 'edit',
      change: { questions: [...questions, newQuestion(scene, questions, text)] },
      selected: questions.length,
    });
  const canAdd = scene.balls.length > 0 && questions.length < LIMITS.questions;
  return (
    <div className="pg-buttons">
      <Tool
        label={text.words.add}
        caption={text.words.add}
        icon={<Plus />}
        primary={questions.length === 0}
        onClick={canAdd ? add : null}
      />
      {scene.balls.length === 0 && <p className="pg-note">{text.words.noBall}</p>}
    </div>
  );
}

/** The activity's settings, its list of questions, and the form of the one in hand. */
export function Questions({ draft, faulty, dispatch }: QuestionsProps): ReactElement {
  const text = useActivityText();
  const { words } = text;
  const { activity, selected } = draft;
  const { questions } = activity;
  const question = questions[selected] as Question;
  const edit = (change: Partial<Activity>, run?: string, place?: number): void =>
    dispatch({ type: 'edit', change, run, selected: place });
  const others = questions.filter((one) => one !== question);
  const put = (list: readonly Question[], one: Question, place: number): void =>
    edit({ questions: [...list.slice(0, place), one, ...list.slice(place)] }, undefined, place);
  const duplicate = (): void =>
    put(
      questions,
      {
        ...question,
        id: freeName(
          'q',
          questions.map(({ id }) => id),
        ),
      },
      selected + 1,
    );
  const editScene = (): void => {
    keep({ ...load(), lent: question.id });
    leaveFor('simulation', question.scene);
  };
  return (
    <div className="act-form">
      <div className="act-fields">
        <TextField
          label={words.title}
          value={activity.title}
          maxLength={LIMITS.textLength}
          onChange={(title) => edit({ title }, 'title')}
        />
        <NumberField
          label={words.triesEach}
          value={activity.tries}
          placeholder={ACTIVITY_DEFAULTS.tries}
          accepts={wholeFrom(1, LIMITS.tries)}
          onChange={(tries) => edit({ tries }, 'tries')}
        />
        <NumberField
          label={words.passMark}
          value={activity.passMark}
          placeholder={words.none}
          accepts={(mark) => mark >= 0 && mark <= 100}
          onChange={(passMark) => edit({ passMark }, 'passMark')}
        />
      </div>
      <ol className="act-list" aria-label={words.questions}>
        {questions.map((one, place) => (
          <li key={one.id}>
            <button
              type="button"
              aria-current={place === selected}
              onClick={() => dispatch({ type: 'select', selected: place })}
            >
              <b>{place + 1}</b>
              <span>{one.text}</span>
              <small className={faulty.includes(one.id) ? 'pg-error' : undefined}>
                {faulty.includes(one.id) ? words.cannotBeSet : words.kinds[one.ask.kind]}
              </small>
            </button>
          </li>
        ))}
      </ol>
      <AddQuestion {...{ draft, dispatch }} />
      <div className="pg-buttons act-head">
        <h2>{words.question(selected + 1)}</h2>
        <Tool
          label={words.up}
          icon={<ArrowUp />}
          onClick={selected > 0 ? () => put(others, question, selected - 1) : null}
        />
        <Tool
          label={words.down}
          icon={<ArrowDown />}
          onClick={selected < others.length ? () => put(others, question, selected + 1) : null}
        />
        <Tool
          label={words.duplicate}
          icon={<Copy />}
          onClick={questions.length < LIMITS.questions ? duplicate : null}
        />
        <Tool label={words.remove} icon={<Trash2 />} onClick={() => edit({ questions: others })} />
      </div>
      <div className="pg-buttons">
        <Tool
          label={words.editScene}
          caption={words.editScene}
          icon={<Pencil />}
          onClick={editScene}
        />
        <p className="pg-note">{words.editSceneNote}</p>
      </div>
      <QuestionForm
        key={question.id}
        question={question}
        onChange={(change, run) =>
          dispatch(replacing(activity, selected, changed(question, change, text), run))
        }
      />
    </div>
  );
}
