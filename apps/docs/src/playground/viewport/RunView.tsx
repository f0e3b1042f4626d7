import { describeError, describeWorld, Figure, useWords, useWorld } from '@carom/react';
import { WorldControls, WorldMarks, WorldPlot, type Quantity } from '@carom/react';
import { memo, type ReactElement } from 'react';
import { partsOf } from '../state/look.ts';
import { Overlay } from './Overlay.tsx';
import { PausedMoment } from './PausedMoment.tsx';
import { Switches } from './Switches.tsx';
import type { ViewProps } from './view-props.ts';

const PLOTS: readonly Quantity[] = ['energy', 'momentum', 'speeds'];

/** The scene as a run. */
export const RunView = memo(function RunView(props: ViewProps): ReactElement {
  const { scene, look, frame, input, dispatch } = props;
  const words = useWords();
  const world = useWorld(scene, {
    speed: look.speed,
    naive: look.naive,
    frameRate: look.frameRate,
    onSpeedChange: (speed) => dispatch({ type: 'look', change: { speed } }),
    onNaiveChange: (naive) => dispatch({ type: 'look', change: { naive } }),
    onFrameRateChange: (frameRate) => dispatch({ type: 'look', change: { frameRate } }),
  });
  const { plots, ...parts } = partsOf(look);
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
    <>
      <PausedMoment world={world} />
      <Figure
        {...frame}
        error={world.error}
        errorText={world.error ? describeError(world.error, words, scene) : undefined}
        status={world.error ? '' : describeWorld(world, { words })}
        footer={footer}
      >
        <WorldMarks world={world} {...parts} />
        <Overlay input={input} world={world} />
      </Figure>
    </>
  );
});
