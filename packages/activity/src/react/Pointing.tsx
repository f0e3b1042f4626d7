'use client';

import { vec, type Vec } from '@carom/core';
import { Ball, Handle } from '@carom/react';
import type { ReactElement } from 'react';
import { subjectOf } from '../describe/picture.ts';
import type { DrawnQuestion } from '../format/types.ts';
import { useActivityWords } from './use-words.ts';

interface PointingProps {
  readonly question: DrawnQuestion;
  /** A centre, or a velocity. */
  readonly value: Vec;
  readonly arrowSeconds: number;
  readonly isOver: boolean;
  readonly onChange: (value: Vec) => void;
}

/** What a student drags: the dashed ball of a place, or the ball or arrow of a goal. */
export function Pointing({
  question,
  value,
  arrowSeconds,
  isOver,
  onChange,
}: PointingProps): ReactElement {
  const { say } = useActivityWords();
  const { ask } = question;
  const { center, radius } = subjectOf(question);
  const handle = { name: 'response', shape: 'ring', color: 'ink', locked: isOver } as const;
  if (ask.kind === 'goal' && ask.drag !== 'position') {
    return (
      <Handle
        {...handle}
        label={say('activity.handle.aim')}
        value={vec.addScaled(center, value, arrowSeconds)}
        onChange={(tip) => onChange(vec.scale(vec.sub(tip, center), 1 / arrowSeconds))}
      />
    );
  }
  return (
    <>
      {ask.kind === 'place' && <Ball center={value} radius={radius} variant="end" color="ink" />}
      <Handle
        {...handle}
        label={say('activity.handle.place')}
        value={value}
        grabRadius={radius}
        onChange={onChange}
      />
    </>
  );
}
