import { checkSize } from '../drawing/check.ts';
import type { FrameProps } from '../figure/props.ts';
import type { LockProps } from '../handles/locks.ts';
import type { PresentProps } from '../hooks/use-presenting.ts';
import type { SceneProps } from '../hooks/use-scene.ts';
import { refuseOption } from './check.ts';
import type { WorldControl } from './controls/WorldControls.tsx';
import type { LabPart, LabProps } from './lab-props.ts';
import type { WorldMarksProps } from './marks/WorldMarks.tsx';
import type { Quantity } from './plots/WorldPlot.tsx';
import type { PlaybackProps } from './types.ts';

/** A piece of a `Simulation` that can be shown or hidden. Only the status is shown by default. */
export type SimulationPart = 'trails' | 'velocities' | 'normals' | 'plots' | 'status';

/** Which parts to show. `pieces` is the segments and arcs that stand for outlines. */
export type SimulationShow = { readonly [Name in SimulationPart | LabPart | 'pieces']?: boolean };

/** A control under a `Simulation`: one that works the run, the undoing of edits, or the switch of a part. */
export type SimulationControl = WorldControl | 'restore' | Exclude<SimulationPart, 'status'>;

/** The buttons that open the laboratory's tools and downloads, and the one that fills the screen. */
export type LabControl = 'tools' | 'downloads' | 'present';

/** The props of `Simulation`. Its scene is the run's start: playing does not change it, and an edit does. */
export interface SimulationProps
  extends
    FrameProps,
    SceneProps,
    LockProps,
    PlaybackProps,
    LabProps,
    PresentProps,
    Pick<WorldMarksProps, 'colors' | 'arrowSeconds'> {
  /** Parts to show or hide. For a part with a switch, this is where the switch starts. */
  readonly show?: SimulationShow;
  /** Called when the reader works a switch, with `show` as it then stands. */
  readonly onShowChange?: (show: SimulationShow) => void;
  /** Which controls to offer: all, none, or those listed. */
  readonly controls?: boolean | readonly (SimulationControl | LabControl)[];
  /** What the `plots` part holds. Default: all three. */
  readonly plots?: readonly Quantity[];
}

export const TRANSPORT = ['play', 'step', 'reset', 'speed', 'timeline', 'count', 'naive'] as const;
export const SWITCHES = ['trails', 'velocities', 'normals', 'plots'] as const;
export const PANELS = ['tools', 'downloads'] as const;
export const QUANTITIES: readonly Quantity[] = ['energy', 'momentum', 'speeds'];

function checkNames(names: unknown, known: readonly unknown[], path: string): void {
  if (!Array.isArray(names)) refuseOption(path, names, 'a list');
  for (const [index, name] of names.entries()) {
    if (!known.includes(name)) refuseOption(`${path}.${index}`, name, `one of ${known.join(', ')}`);
  }
}

export function checkProps({
  controls = true,
  plots = [],
  arrowSeconds = 1,
}: SimulationProps): void {
  if (typeof controls !== 'boolean')
    checkNames(controls, [...TRANSPORT, 'restore', ...SWITCHES, ...PANELS, 'present'], 'controls');
  checkNames(plots, QUANTITIES, 'plots');
  checkSize(arrowSeconds, 'arrowSeconds');
}
