import type { Scene } from '@carom/core';
import { SweepFigure } from '@carom/react';
import type { ReactElement } from 'react';
import { countItems, pathOf, type Place } from '../scene/items.ts';
import { useEditor } from '../state/context.ts';
import { lookFor, partsOf } from '../state/look.ts';
import type { StageProps } from './stage-props.ts';
import { Switches } from './Switches.tsx';

const FEW_ITEMS = 4;
const MANY_OBSTACLES = 16;

/** The fuller the scene, the fewer handles an item has until it is selected. */
function handlesOf(scene: Scene, selection: Place | null): string[] {
  if (countItems(scene) <= FEW_ITEMS) return ['*'];
  const obstacles = ['obstacles.*.center', 'obstacles.*.start', 'obstacles.*.end'];
  return [
    'balls.*.center',
    'balls.0.velocity',
    ...(scene.obstacles.length < MANY_OBSTACLES ? obstacles : []),
    ...(selection ? [pathOf(selection)] : []),
  ];
}

export function SweepStage({ scene, frame, control, marks }: StageProps): ReactElement {
  const [{ look, selection }, dispatch] = useEditor();
  return (
    <SweepFigure
      {...frame}
      value={scene}
      onValueChange={control.change}
      onValueCommit={control.commit}
      locked
      unlocked={handlesOf(scene, selection)}
      show={partsOf(lookFor(scene, look))}
      step={look.step}
      onStepChange={(step) => dispatch({ type: 'look', change: { step } })}
      t={look.t}
      onTChange={(t) => dispatch({ type: 'look', change: { t } })}
      controls={['stepper', 'scrubber']}
      footer={look.step === null && scene.balls.length > 0 && <Switches mode="sweep" />}
    >
      {marks(scene)}
    </SweepFigure>
  );
}
