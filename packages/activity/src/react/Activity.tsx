'use client';

import { CaromError } from '@carom/core';
import {
  addStyles,
  attempt,
  describeError,
  Figure,
  LocaleProvider,
  type FrameProps,
} from '@carom/react';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { describeFlaw } from '../describe/outcome.ts';
import { readActivity } from '../draw/activity.ts';
import { QuestionError } from '../draw/draw-question.ts';
import type { Activity as ActivityData } from '../format/types.ts';
import { browserKeeper } from '../sitting/browser-keeper.ts';
import { forgetful, type Keeper } from '../sitting/keeper.ts';
import { scormKeeper } from '../sitting/scorm-keeper.ts';
import { Sitting } from '../sitting/sitting.ts';
import { RULES } from './rules.ts';
import { Sheet } from './Sheet.tsx';
import { useActivityWords } from './use-words.ts';

/** The props of `Activity`. */
export interface ActivityProps extends Pick<FrameProps, 'locale' | 'theme'> {
  /** An object, its JSON text, or a link. */
  readonly activity: ActivityData | string;
  /** Whose numbers to draw, such as a student's id. Default: one that this browser makes up and keeps. */
  readonly seed?: string;
  /** Where answers are kept. With `scorm` the platform gives the seed, and `none` is for a preview. Default `browser`. */
  readonly keep?: 'browser' | 'scorm' | 'none';
  /** The number shown on each question, for a page that shows part of an activity. Default 1, 2, 3… */
  readonly numbers?: readonly number[];
  /** Called after each check, and at the start if there is earlier work. */
  readonly onScore?: (score: { points: number; outOf: number }) => void;
}

type Opened = { readonly sitting: Sitting; readonly count: number } | { readonly error: Error };

function keeperFor(title: string, seed: string | undefined, keep: ActivityProps['keep']): Keeper {
  if (keep === 'scorm') return scormKeeper(title);
  return keep === 'none' ? forgetful(seed ?? '') : browserKeeper(title, seed);
}

function Refused({
  error,
  theme,
}: { readonly error: Error } & Pick<ActivityProps, 'theme'>): ReactElement {
  const words = useActivityWords();
  const isOfLink = error instanceof CaromError && error.code.endsWith('-link');
  const text =
    error instanceof QuestionError
      ? describeFlaw(error, words).named
      : isOfLink
        ? describeError(error, words)
        : undefined;
  return (
    <Figure
      {...{ error, theme }}
      errorText={text}
      aspectRatio={3}
      messages={{ 'figure.error': words.say('activity.error') }}
    />
  );
}

/** Homework that marks itself: all the questions on one page, with one student's numbers. */
export function Activity(props: ActivityProps): ReactElement {
  const { activity, seed, keep = 'browser', locale, theme } = props;
  // By value, so that a parent may write its activity inline.
  const text = useMemo(
    () =>
      typeof activity === 'string'
        ? activity
        : (attempt(() => JSON.stringify(activity)).value ?? ''),
    [activity],
  );
  const [opened, setOpened] = useState<Opened | null>(null);
  const [restarts, setRestarts] = useState(0);
  const count = useRef(0);
  // In an effect, since a server knows neither the browser's storage nor the platform.
  useEffect(() => {
    const { value: sitting, error } = attempt(() => {
      const read = readActivity(text);
      return new Sitting(read, keeperFor(read.title, seed, keep));
    });
    setOpened(sitting ? { sitting, count: ++count.current } : { error: error as Error });
  }, [text, seed, keep, restarts]);

  const box = useRef<HTMLDivElement>(null);
  useEffect(() => addStyles(box.current?.getRootNode() as Document | ShadowRoot, RULES), []);
  const restart = (sitting: Sitting): void => {
    sitting.keeper.forget?.();
    setRestarts(restarts + 1);
    box.current?.focus();
  };
  return (
    <LocaleProvider locale={locale}>
      <div ref={box} className="carom-activity" tabIndex={-1}>
        {opened && 'error' in opened && <Refused error={opened.error} theme={theme} />}
        {opened && 'sitting' in opened && (
          <Sheet
            key={opened.count}
            theme={theme}
            numbers={props.numbers}
            onScore={props.onScore}
            isPreview={keep === 'none'}
            sitting={opened.sitting}
            onRestart={() => restart(opened.sitting)}
          />
        )}
      </div>
    </LocaleProvider>
  );
}
