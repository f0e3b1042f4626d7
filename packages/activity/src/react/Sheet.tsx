'use client';

import type { FrameProps } from '@carom/react';
import {
  useCallback,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactElement,
} from 'react';
import type { DrawnQuestion, Response } from '../format/types.ts';
import type { Sitting } from '../sitting/sitting.ts';
import { Question } from './Question.tsx';
import { Summary, TroubleNotice } from './Summary.tsx';
import { useActivityWords } from './use-words.ts';

interface SheetProps extends Pick<FrameProps, 'theme'> {
  readonly sitting: Sitting;
  readonly isPreview: boolean;
  readonly numbers?: readonly number[];
  readonly onScore?: (score: { points: number; outOf: number }) => void;
  readonly onRestart: () => void;
}

/** The title, the questions and the score of one sitting. */
export function Sheet(props: SheetProps): ReactElement {
  const { sitting, theme, isPreview, onRestart } = props;
  const { locale } = useActivityWords();
  const progress = useSyncExternalStore(sitting.subscribe, sitting.progress, sitting.progress);
  const { answers, score, trouble } = progress;
  const { title, questions } = sitting.drawn;
  const [lastId, setLastId] = useState<string | null>(null);
  const onAnswer = useCallback(
    (question: DrawnQuestion, response: Response): void => {
      setLastId(question.id);
      sitting.answer(question, response);
    },
    [sitting],
  );
  const onScore = useRef(props.onScore);
  useEffect(() => {
    onScore.current = props.onScore;
  });
  useEffect(() => {
    const tell = (): void => {
      const { points, outOf } = sitting.progress().score;
      if (sitting.progress().answers.length > 0) onScore.current?.({ points, outOf });
    };
    tell();
    const stop = sitting.subscribe(tell);
    window.addEventListener('storage', sitting.refresh);
    return () => {
      stop();
      window.removeEventListener('storage', sitting.refresh);
    };
  }, [sitting]);

  const card = { className: 'carom carom-card', lang: locale, 'data-theme': theme };
  // It stands where the student is looking: at the top, or under what they have just answered.
  const noticeAfter = (id: string | null): ReactElement | null =>
    trouble && id === lastId ? (
      <div key={`trouble ${id}`} {...card} role="alert">
        <div className="carom-said">
          <TroubleNotice {...{ sitting, progress }} />
        </div>
      </div>
    ) : null;
  return (
    <>
      {title && (
        <div {...card}>
          {/* oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- pages restyle headings freely */}
          <div className="carom-name" role="heading" aria-level={2}>
            {title}
          </div>
        </div>
      )}
      {noticeAfter(null)}
      {questions.flatMap((question, index) => {
        const { status = 'untried' } = score.marks[index] ?? {};
        const { tries = 0, response } =
          (status !== 'untried' && answers.find(({ id }) => id === question.id)) || {};
        return [
          <Question
            key={`question ${question.id}`}
            number={props.numbers?.[index] ?? index + 1}
            {...{ question, status, tries, response, theme, onAnswer }}
          />,
          noticeAfter(question.id),
        ];
      })}
      {!isPreview && (
        <div {...card}>
          <Summary {...{ sitting, progress, onRestart }} />
        </div>
      )}
    </>
  );
}
