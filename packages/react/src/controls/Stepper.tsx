'use client';

import type { Shape, Step } from '@carom/core';
import { memo, useRef, type ReactElement } from 'react';
import { useStable } from '../hooks/use-stable.ts';
import { Announced } from '../picture/Announced.tsx';
import { describeStep } from '../sweep/describe-step.ts';
import { featureName } from '../sweep/names.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { SWEEP_TEXTS } from '../words/sweep/index.ts';
import { Button } from './Button.tsx';
import { Formula } from './Formula.tsx';
import type { Target } from '../sweep/targets.ts';

/** The props of `Stepper`. */
export interface StepperProps<Item extends Target = Shape> {
  /** From `explainSweep`. */
  readonly steps: readonly Step[];
  /** Those that were swept against, so that they can be named. For a scene, `targetsOf` it. */
  readonly obstacles: readonly Item[];
  /** The place of the step shown. Null shows only the button that begins. */
  readonly step: number | null;
  /** Without it there are no buttons, and the step is pinned. */
  readonly onStepChange?: (step: number | null) => void;
  /** Whether to show the sentence and the formula. Default true. */
  readonly explanation?: boolean;
}

/** A closed stepper is one button, which a drag need not render again. */
function staysClosed(before: StepperProps<Target>, after: StepperProps<Target>): boolean {
  return (
    before.onStepChange === after.onStepChange &&
    [before, after].every(({ step, steps }) => step === null && steps.length > 0)
  );
}

const Panel = /* @__PURE__ */ memo(function Panel(
  props: StepperProps<Target>,
): ReactElement | null {
  const { steps, obstacles, step: index, onStepChange, explanation = true } = props;
  const words = useWordsFrom(SWEEP_TEXTS);
  const { say } = words;
  const next = useRef<HTMLSpanElement>(null);
  const step = steps[index ?? -1];
  const at = step ? (index ?? -1) : -1;
  if (!onStepChange && !(step && explanation)) return null;

  const count = say('control.position', { n: at + 1, count: steps.length });
  const subject = step && step.index !== null && featureName(obstacles, step, words);
  const close = (): void => {
    next.current?.querySelector('button')?.focus();
    onStepChange?.(null);
  };

  return (
    <div className="carom-stepper" data-open={step ? '' : undefined}>
      {onStepChange && (
        <div className="carom-row">
          {step && (
            <Button disabled={at === 0} onClick={() => onStepChange(at - 1)}>
              {say('control.previous')}
            </Button>
          )}
          {/* One button begins and goes on, so the focus stays where the reader is pressing. */}
          <span ref={next} className="carom-row">
            <Button disabled={at === steps.length - 1} onClick={() => onStepChange(at + 1)}>
              {say(step ? 'control.next' : 'control.steps')}
            </Button>
          </span>
          {step && <span className="carom-position">{count}</span>}
          {step && <Button onClick={close}>{say('control.overview')}</Button>}
        </div>
      )}
      {explanation && subject && <div className="carom-subject">{subject}</div>}
      <Announced
        text={step ? describeStep(step, obstacles, words) : ''}
        unseen={!step || !explanation}
      />
      {step && explanation && <Formula step={step} />}
    </div>
  );
}, staysClosed);

/** Walks through a sweep's steps, each with a sentence and a formula. It goes in a figure's footer. */
export function Stepper(props: StepperProps<Target>): ReactElement | null {
  const onStepChange = useStable((step: number | null) => props.onStepChange?.(step));
  return <Panel {...props} onStepChange={props.onStepChange && onStepChange} />;
}
