import { BALL_ARC_SCENE, BallArcScene, SWEPT_BALLS_SCENE, SweptBalls } from '@carom/react';
import type { Control, Part, StepChoice, SweepFigureProps } from '@carom/react';
import type { ComponentType, ReactElement } from 'react';
import { choiceAttributes } from '../attributes/choices.ts';
import { FRAME_ATTRIBUTES } from '../attributes/frame.ts';
import { LOCK_ATTRIBUTES } from '../attributes/locks.ts';
import type { AttributeTable } from '../attributes/table.ts';
import { namesOf, plain } from '../attributes/values.ts';
import type { FigureKind } from './kind.ts';
import { useOffered } from './use-offered.ts';

const PARTS = namesOf<Part>({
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
});

const CONTROLS = namesOf<Control>({
  construction: true,
  bounce: true,
  endsOnly: true,
  stepper: true,
  scrubber: true,
});

function stepChoice(text: string): StepChoice {
  return /^\d+$/.test(text) ? Number(text) : text || null;
}

const ATTRIBUTES: AttributeTable<SweepFigureProps> = {
  ...FRAME_ATTRIBUTES,
  ...LOCK_ATTRIBUTES,
  ...choiceAttributes(PARTS, CONTROLS),
  step: ({ text }) => ({ step: stepChoice(plain(text)) }),
};

interface SteppedProps extends SweepFigureProps {
  readonly Preset: ComponentType<SweepFigureProps>;
}

function Stepped({ Preset, ...props }: SteppedProps): ReactElement {
  const [step, setStep] = useOffered(props.step ?? null);
  return <Preset {...props} step={step} onStepChange={setStep} />;
}

export const SWEPT_BALLS: FigureKind<SweepFigureProps> = {
  opening: SWEPT_BALLS_SCENE,
  attributes: ATTRIBUTES,
  render: (props) => <Stepped {...props} Preset={SweptBalls} />,
};

export const BALL_ARC: FigureKind<SweepFigureProps> = {
  opening: BALL_ARC_SCENE,
  attributes: ATTRIBUTES,
  render: (props) => <Stepped {...props} Preset={BallArcScene} />,
};
