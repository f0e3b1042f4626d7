import type { Impact } from '@carom/core';
import { BallArcScene, Simulation } from '@carom/react';
import { createRoot } from 'react-dom/client';

const root = createRoot(document.querySelector('main') as HTMLElement);

function onValueChange(): void {
  probe.changes++;
}

function onImpact({ time }: Impact): void {
  probe.worldSeconds = time;
}

function countFrames(): void {
  probe.frames++;
  requestAnimationFrame(countFrames);
}

globalThis.probe = {
  showFigure: () => root.render(<BallArcScene onValueChange={onValueChange} />),
  showSimulation(scene) {
    root.render(<Simulation defaultValue={scene} autoPlay onImpact={onImpact} />);
    requestAnimationFrame(countFrames);
  },
  frames: 0,
  changes: 0,
  worldSeconds: 0,
};
