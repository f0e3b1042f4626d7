import { BALL_ARC_SCENE, BallArcScene, SWEPT_BALLS_SCENE, SweptBalls } from '@carom/react';
import type { Control, Show, StepChoice, SweepFigureProps } from '@carom/react';
import type { ComponentType, ReactElement } from 'react';
import { choiceAttributes, showAttributes } from '../attributes/choices.ts';
import { FRAME_ATTRIBUTES } from '../attributes/frame.ts';
import { LOCK_ATTRIBUTES } from '../attributes/locks.ts';
import type { AttributeTable } from '../attributes/table.ts';
import { flag, fraction, namesOf, plain } from '../attributes/values.ts';
import { Notice } from '../element/Notice.tsx';
import type { FigureKind, Report } from '../element/kind.ts';
import { ElementError } from '../words/index.ts';
import { useOffered } from './use-offered.ts';

const PARTS = namesOf<keyof Show>({
  motion: true,
  band: true,
  end: true,
  contact: true,
  normal: true,
  bounce: true,
  endsOnly: true,
  labels: true,
  status: true,
  explanation: true,
  construction: true,
  vc: true,
  along: true,
  p2: true,
  vn: true,
  reach: true,
  moveBack: true,
  p3: true,
  outerCircle: true,
  innerCircle: true,
  endCircles: true,
  chord: true,
  candidates: true,
  target: true,
  pieces: true,
});

const CONTROLS = namesOf<Control | 'present'>({
  construction: true,
  bounce: true,
  endsOnly: true,
  stepper: true,
  scrubber: true,
  present: true,
});

// Each has marks and handles of its own, so a crowd would freeze the page.
const MOST_ITEMS = 1000;

function stepChoice(text: string): StepChoice {
  return /^\d+$/.test(text) ? Number(text) : text || null;
}

const ATTRIBUTES: AttributeTable<SweepFigureProps> = {
  ...FRAME_ATTRIBUTES,
  ...LOCK_ATTRIBUTES,
  ...choiceAttributes(PARTS, CONTROLS),
  step: ({ text }) => ({ step: stepChoice(plain(text)) }),
  present: (given) => ({ present: flag(given) }),
  t: (given) => ({ t: fraction(given) }),
};

interface SteppedProps extends SweepFigureProps {
  readonly Preset: ComponentType<SweepFigureProps>;
  readonly report: Report;
}

function Stepped({ Preset, report, ...props }: SteppedProps): ReactElement {
  const [step, setStep] = useOffered(props.step ?? null, (to) => report({ step: `${to ?? ''}` }));
  const [t, setT] = useOffered(props.t ?? 0, (to) => report({ t: `${to}` }));
  const count = props.value ? props.value.balls.length + props.value.obstacles.length : 0;
  if (count > MOST_ITEMS) {
    const error = new ElementError({ key: 'crowded', values: { count, most: MOST_ITEMS } });
    return <Notice frame={props} error={error} />;
  }
  return (
    <Preset
      {...props}
      {...{ step, t }}
      onStepChange={setStep}
      onTChange={setT}
      onShowChange={(show) => report(showAttributes(show))}
    />
  );
}

export const SWEPT_BALLS: FigureKind<SweepFigureProps> = {
  opening: SWEPT_BALLS_SCENE,
  attributes: ATTRIBUTES,
  render: (props, report) => <Stepped {...props} report={report} Preset={SweptBalls} />,
};

export const BALL_ARC: FigureKind<SweepFigureProps> = {
  opening: BALL_ARC_SCENE,
  attributes: ATTRIBUTES,
  render: (props, report) => <Stepped {...props} report={report} Preset={BallArcScene} />,
};
