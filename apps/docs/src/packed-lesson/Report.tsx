import { connectScorm } from '@carom/activity';
import { attempt, useProgress } from '@carom/react';
import { useCallback, useEffect, useRef, useState, type ReactElement } from 'react';
import type { LessonOutline } from '../../config/course.ts';
import { useWords } from '../parts/language.ts';
import { resumeOf, solvedIn } from './resume.ts';
import { WORDS } from './words.ts';

/** Keeps the platform told of a lesson's exercises, and the student of how that goes. */
export function Report({
  lesson: { name, exercises },
}: {
  readonly lesson: LessonOutline;
}): ReactElement {
  const words = useWords(WORDS);
  const progress = useProgress();
  const { add, forget } = progress;
  const [platform] = useState(() => connectScorm());
  const [isReady, setReady] = useState(false);
  const [isSent, setSent] = useState(true);
  const told = useRef(solvedIn(platform?.resume));
  const unsentKey = `carom.lesson.${name}.${platform?.studentId}`;
  const solved = exercises.filter((id) => progress.solved.includes(id)).join(';');

  // The platform's record replaces the browser's, which may be of another student.
  useEffect(() => {
    if (!platform) return;
    const unsent = solvedIn(attempt(() => localStorage.getItem(unsentKey)).value);
    forget(exercises);
    for (const id of [...solvedIn(platform.resume), ...unsent]) add(id);
    // oxlint-disable-next-line react/set-state-in-effect -- nothing may be sent until the render after this
    setReady(true);
  }, [platform, unsentKey, exercises, add, forget]);

  const send = useCallback((): void => {
    const ids = solved.split(';').filter(Boolean);
    const resume = resumeOf(ids);
    const news = ids.filter((id) => !told.current.includes(id));
    told.current = ids;
    attempt(() => localStorage.setItem(unsentKey, resume));
    const isTaken = !!platform?.report(
      {
        resume,
        percent: (100 * ids.length) / exercises.length,
        status: ids.length < exercises.length ? 'incomplete' : 'completed',
      },
      news.map((id) => ({
        id: id.replace('/', '.'),
        type: 'true-false',
        response: 't',
        isRight: true,
        weight: 1,
      })),
    );
    if (isTaken) attempt(() => localStorage.removeItem(unsentKey));
    setSent(isTaken);
  }, [platform, solved, unsentKey, exercises]);
  useEffect(() => {
    if (isReady && solved.split(';').some((id) => id && !told.current.includes(id))) send();
  }, [isReady, solved, send]);

  const count = solved.split(';').filter(Boolean).length;
  return (
    <footer className="packed-report" data-trouble={!platform || !isSent}>
      <output>
        <b>{words.solved(count, exercises.length)}</b>{' '}
        {platform ? (isSent ? count > 0 && words.sent : words.unsent) : words.absent}
      </output>
      {!isSent && (
        <button type="button" onClick={send}>
          {words.retry}
        </button>
      )}
    </footer>
  );
}
