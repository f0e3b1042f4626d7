'use client';

import type { Explanation, Scene } from '@carom/core';
import { useMemo } from 'react';
import { shareExplanation } from '../sweep/explain-scene.ts';
import { findStep, type StepChoice } from '../sweep/find-step.ts';
import { attempt } from '../attempt.ts';
import { useControllable } from './use-controllable.ts';

/** The step of the method as a prop, owned by the parent or by the figure. */
export interface StepProps {
  /** Makes the step controlled. Null shows the result rather than a step. */
  readonly step?: StepChoice;
  /** The step an uncontrolled figure opens on. Default null. */
  readonly defaultStep?: StepChoice;
  /** Called with the new step's place, or null when the reader is done. */
  readonly onStepChange?: (step: number | null) => void;
}

/** A sweep with its working, and the step that is being shown. */
export interface SweepState extends Explanation {
  readonly step: number | null;
  readonly setStep: (step: number | null) => void;
  /** Why there is no such step or sweep. Pass it to `Figure`. */
  readonly error: Error | null;
}

const NO_SWEEP: Explanation = { hit: null, steps: [], candidates: [] };

/** Explains the sweep of a scene's first ball, and keeps the place in its steps. */
export function useSweep(scene: Scene, props: StepProps = {}): SweepState {
  const [choice, setStep] = useControllable(
    props.step,
    props.defaultStep ?? null,
    props.onStepChange,
  );
  const { value, error } = useMemo(() => {
    const [ball] = scene.balls;
    return attempt(() => {
      if (!ball) return null;
      const explanation = shareExplanation(scene, ball);
      return { ...explanation, step: findStep(explanation.steps, choice) };
    });
  }, [scene, choice]);
  return { ...NO_SWEEP, step: null, ...value, setStep, error };
}
