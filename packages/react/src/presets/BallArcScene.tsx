'use client';

import type { ReactElement } from 'react';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { SWEEP_TEXTS } from '../words/sweep/index.ts';
import { BALL_ARC_SCENE } from './scenes.ts';
import { SweepFigure, type Control, type SweepFigureProps } from './SweepFigure.tsx';

const CONTROLS: readonly (Control | 'present')[] = [
  'construction',
  'bounce',
  'stepper',
  'scrubber',
  'present',
];

/** A ball against an arc: its outside, its inside and its two ends, and which of the four wins. */
export function BallArcScene(props: SweepFigureProps): ReactElement {
  const { say } = useWordsFrom(SWEEP_TEXTS, props);
  const { defaultValue = BALL_ARC_SCENE, controls = CONTROLS } = props;
  const { label = props.title ?? say('figure.ballArc') } = props;
  return <SweepFigure {...props} {...{ defaultValue, controls, label }} />;
}
