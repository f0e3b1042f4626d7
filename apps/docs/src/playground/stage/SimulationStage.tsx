import { describeWorld, Figure, useWords, useWorld } from '@carom/react';
import { WorldControls, WorldHandles, WorldMarks, WorldPlot, type Quantity } from '@carom/react';
import type { ReactElement } from 'react';
import { useEditor } from '../state/context.ts';
import { partsOf } from '../state/look.ts';
import type { StageProps } from './stage-props.ts';
import { Switches } from './Switches.tsx';

const PLOTS: readonly Quantity[] = ['energy', 'momentum', 'speeds'];

/** The scene as a run. Dragging in a paused run makes that moment the scene, as one step to undo. */
export function SimulationStage({ scene, frame, control, marks }: StageProps): ReactElement {
  const [{ look, selection }, dispatch] = useEditor();
  const words = useWords();
  const world = useWorld(scene, {
    speed: look.speed,
    naive: look.naive,
    frameRate: look.frameRate,
    onSpeedChange: (speed) => dispatch({ type: 'look', change: { speed } }),
    onNaiveChange: (naive) => dispatch({ type: 'look', change: { naive } }),
    onFrameRateChange: (frameRate) => dispatch({ type: 'look', change: { frameRate } }),
  });
  const { trails, velocities, normals, plots } = partsOf(look);
  const footer = !world.error && (
    <>
      <WorldControls world={world} />
      <Switches mode="simulation" />
      {plots && (
        <div className="pg-plots">
          {PLOTS.map((of) => (
            <WorldPlot key={of} world={world} of={of} />
          ))}
        </div>
      )}
    </>
  );
  return (
    <Figure
      {...frame}
      error={world.error}
      status={world.error ? '' : describeWorld(world, { words })}
      footer={footer}
    >
      <WorldMarks {...{ world, trails, velocities, normals }} />
      <WorldHandles
        world={world}
        picked={selection?.list === 'balls' ? selection.index : 0}
        onChange={control.change}
        onCommit={control.commit}
      />
      {marks(world.still)}
    </Figure>
  );
}
