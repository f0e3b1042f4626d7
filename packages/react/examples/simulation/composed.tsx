import { describeWorld, Figure, Label, PI_SCENE, useWorld } from '@carom/react';
import { WorldControls, WorldHandles, WorldMarks, WorldPlot } from '@carom/react';
import { useState, type ReactElement } from 'react';

export function CountingPi(): ReactElement {
  const [scene, setScene] = useState(PI_SCENE);
  const world = useWorld(scene);
  const footer = (
    <>
      <WorldControls world={world} only={['play', 'step', 'reset', 'count']} />
      <WorldPlot world={world} of="momentum" />
    </>
  );
  return (
    <Figure view={scene.view} status={describeWorld(world)} error={world.error} footer={footer}>
      <WorldMarks world={world} velocities />
      <WorldHandles world={world} onChange={setScene} locked={['obstacles']} />
      <Label at={{ x: 200, y: 12 }} text="M = 10,000 m" />
    </Figure>
  );
}
