'use client';

import type { ReactElement } from 'react';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { SWEEP_TEXTS } from '../words/sweep/index.ts';
import { SWEPT_BALLS_SCENE } from './scenes.ts';
import { SweepFigure, type SweepFigureProps } from './SweepFigure.tsx';

/** A fast ball among obstacle balls: where it first touches, and how a test per frame misses it. */
export function SweptBalls(props: SweepFigureProps): ReactElement {
  const { say } = useWordsFrom(SWEEP_TEXTS, props);
  const { defaultValue = SWEPT_BALLS_SCENE, label = props.title ?? say('figure.sweptBalls') } =
    props;
  return <SweepFigure {...props} defaultValue={defaultValue} label={label} />;
}
