'use client';

import { Button } from '@carom/react';
import { useState, type ReactElement } from 'react';
import { ACTIVITY_LIMITS } from '../format/limits.ts';
import { writeResult } from '../results/result-file.ts';
import type { Progress, Sitting } from '../sitting/sitting.ts';
import { sentences } from '../words/index.ts';
import { onEnter } from './Entry.tsx';
import { useActivityWords } from './use-words.ts';

interface SummaryProps {
  readonly sitting: Sitting;
  readonly progress: Progress;
  readonly onRestart: () => void;
}

const LONGEST_FILE_NAME = 60;
const KEEP_MS = 60_000;

function save(text: string, name: string): void {
  const stem = Array.from((name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('-')).slice(
    0,
    LONGEST_FILE_NAME,
  );
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), {
    href,
    download: `${stem.join('')}-result.json`,
  }).click();
  // No event tells when the browser has finished reading it.
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** What a student must know of the keeping of their answers. */
export function TroubleNotice({
  sitting,
  progress: { trouble },
}: Omit<SummaryProps, 'onRestart'>): ReactElement {
  const { say } = useActivityWords();
  return (
    <div data-verdict="wrong">
      {trouble && say(`trouble.${trouble}`)}{' '}
      {trouble?.startsWith('unsent') && (
        <Button onClick={sitting.sendAgain}>{say('activity.retry')}</Button>
      )}
    </div>
  );
}

/** The score so far, and the way to hand it in. */
export function Summary({ sitting, progress, onRestart }: SummaryProps): ReactElement {
  const words = useActivityWords();
  const { say } = words;
  const {
    keeper,
    activity,
    drawn: { seed, passMark },
  } = sitting;
  const { score, answers, trouble } = progress;
  const [name, setName] = useState(keeper.name);
  const [note, setNote] = useState<{ key: 'nameFirst' | 'saved'; answers: unknown } | null>(null);
  const [isRestarting, setRestarting] = useState(false);
  const n = score.marks.filter(({ status }) => status === 'untried' || status === 'open').length;
  const isSent = keeper.isConnected && !trouble;

  const handIn = (): void => {
    setNote({ key: name.trim() ? 'saved' : 'nameFirst', answers });
    if (name.trim())
      save(
        writeResult(activity, { name: name.trim(), seed, answers }),
        `${name} ${activity.title}`,
      );
  };
  const standing = [
    say('activity.left', { n }),
    passMark === undefined
      ? ''
      : score.hasPassed
        ? say('activity.passed')
        : say('activity.passMark', { percent: passMark }),
    isSent && answers.length > 0 ? say('activity.sent') : '',
  ];
  return (
    <>
      <div data-score={score.points}>
        <b>{say('activity.score', { points: score.points, outOf: score.outOf })}</b>
        <div>{sentences(standing, words)}</div>
      </div>
      {!isSent && (
        <div className="carom-row carom-entry">
          <label className="carom-box">
            {say('activity.name')}
            <input
              name="name"
              autoComplete="name"
              maxLength={ACTIVITY_LIMITS.nameLength}
              value={name}
              onChange={({ currentTarget: { value } }) => {
                setName(value);
                keeper.rename?.(value);
              }}
              onKeyDownCapture={onEnter(handIn)}
            />
          </label>
          <span className="carom-main">
            <Button onClick={handIn}>{say('activity.save')}</Button>
          </span>
          {keeper.forget && answers.length > 0 && (
            <Button onClick={() => setRestarting(!isRestarting)}>
              {say(isRestarting ? 'activity.cancel' : 'activity.restart')}
            </Button>
          )}
          {isRestarting && <Button onClick={onRestart}>{say('activity.restartSure')}</Button>}
        </div>
      )}
      <div className="carom-said" aria-live="polite">
        {note?.answers === answers && <div>{say(`activity.${note.key}`)}</div>}
      </div>
    </>
  );
}
