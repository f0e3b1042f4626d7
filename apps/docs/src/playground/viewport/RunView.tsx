import { describeError, describeWorld, Figure, useWords, useWorld } from '@carom/react';
import { RunPresenter, usePresenting } from '@carom/react';
import { WorldControls, WorldMarks, WorldPlot, type Quantity } from '@carom/react';
import { memo, type ReactElement } from 'react';
import { partsOf } from '../state/look.ts';
import { Overlay } from './Overlay.tsx';
import { PausedMoment } from './PausedMoment.tsx';
import { Switches } from './Switches.tsx';
import { useRunLab } from './use-run-lab.ts';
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
  const { plots, trails, velocities, normals, pieces } = partsOf(look);
  const presenting = usePresenting({});
  const lab = useRunLab(world, props, presenting.concealed);
  const footer = !world.error && (
    <>
      <WorldControls world={world} buttons={[lab.button('tools'), lab.button('downloads')]} />
      <Switches mode="simulation" />
      {lab.panels}
      <RunPresenter world={world} state={presenting} aside={lab.panels !== null} />
      {plots && !presenting.concealed && (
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
        {!lab.replacesWorld && <WorldMarks {...{ world, trails, velocities, normals, pieces }} />}
        {!lab.replacesWorld && <Overlay input={input} world={world} />}
        {lab.marks}
      </Figure>
    </>
  );
});
