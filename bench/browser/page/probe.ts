import type { Scene } from '@carom/core';

/** How the harness works the page, and sees that the work it times was really done. */
export interface Probe {
  showFigure(): void;
  showSimulation(scene: Scene): void;
  /** The frames drawn so far. */
  frames: number;
  /** The times that a drag has changed the scene. */
  changes: number;
  /** The simulation's clock at its latest impact. */
  worldSeconds: number;
}

declare global {
  var probe: Probe;
}
