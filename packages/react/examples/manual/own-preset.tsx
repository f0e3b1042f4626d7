import { describeScene, Figure, SceneHandles, snapToGrid, Stepper, SweepMarks } from '@carom/react';
import { SWEPT_BALLS_SCENE, useScene, useSweep, useWords, type SceneProps } from '@carom/react';
import { frameOfScene, targetsOf } from '@carom/react';
import type { ReactElement } from 'react';

export function OnSquaredPaper(props: SceneProps): ReactElement {
  const words = useWords();
  const state = useScene(props, SWEPT_BALLS_SCENE);
  const { scene, error } = state;
  const { steps, step, setStep } = useSweep(scene);
  return (
    <Figure
      {...frameOfScene(scene, { grid: 10 })}
      error={error}
      status={describeScene(scene, { words })}
      footer={
        <Stepper steps={steps} obstacles={targetsOf(scene)} step={step} onStepChange={setStep} />
      }
    >
      <SweepMarks scene={scene} step={step} words={words} />
      <SceneHandles state={state} constrain={snapToGrid(10)} />
    </Figure>
  );
}
