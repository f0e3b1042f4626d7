import type { Scene } from '@carom/core';
import type { ViewProps } from '../drawing/framing.ts';
import type { Picture } from '../picture/context.ts';
import type { LocaleProps } from '../words/words.ts';
import type { WorldMarksProps } from './marks/WorldMarks.tsx';
import type { Quantity } from './plots/plot.ts';
import type { WorldState } from './types.ts';

/** The laboratory's parts. `tools` is the panel of their switches. */
export const LAB_PARTS = [
  'values',
  'impact',
  'graphs',
  'energyBars',
  'momenta',
  'centerOfMass',
  'centerFrame',
  'strobe',
  'ruler',
  'protractor',
  'counters',
  'histogram',
  'pressure',
  'tools',
  'downloads',
] as const;

/** A part of the laboratory. Later releases may add more. */
export type LabPart = (typeof LAB_PARTS)[number];

/** How the laboratory's instruments are set. A reader's change holds until the prop changes. */
export interface LabSettings {
  /** Numbers of the scene that the reader may change: each is `path` or `path:min:max:step`. */
  readonly sliders?: string | readonly string[];
  /** Each is a quantity, with `@ball` for one ball, and `:quantity` to plot it against another. */
  readonly graphs?: string | readonly string[];
  /** The x and y of each end. */
  readonly ruler?: readonly number[];
  /** The x and y of the vertex, then of the end of each arm. */
  readonly protractor?: readonly number[];
  /** The time between the stroboscope's flashes. By default it suits the scene. */
  readonly strobeSeconds?: number;
  /** The wall whose pressure is read: its id, or a path such as `obstacles.0`. Default: the first. */
  readonly pressureOn?: string;
}

/** The laboratory's share of the props of `Simulation`. */
export interface LabProps extends LabSettings {
  /** Called with the settings that the reader has just changed. */
  readonly onLabChange?: (change: LabSettings) => void;
}

type Drawn = 'trails' | 'velocities' | 'normals' | 'pieces' | 'plots';

/** The options of `useLab`. */
export interface LabOptions
  extends LabProps, LocaleProps, Pick<WorldMarksProps, 'colors' | 'arrowSeconds'> {
  /** The laboratory's parts, and those of `WorldMarks` and the plots, which exports draw too. */
  readonly show: { readonly [Name in LabPart | Drawn]?: boolean };
  readonly onPartChange: (part: LabPart, shown: boolean) => void;
  /** How the figure frames the scene, for exports. Default: as the scene says. */
  readonly frame?: ViewProps & { readonly title?: string };
  /** Which plots are shown with `show.plots`, for exports. Default: all three. */
  readonly plots?: readonly Quantity[];
  readonly trailSeconds?: number;
  /** Hears of a slider's move, with the run's new start. */
  readonly onSceneChange?: (scene: Scene) => void;
  readonly onSceneCommit?: (scene: Scene) => void;
  /** Adds an editor of the sliders and their ranges to the tools. */
  readonly authoring?: boolean;
  /** Keeps the readings back, for a class that has yet to predict them. */
  readonly concealed?: boolean;
}

/** All that the laboratory is given. */
export interface LabSetup extends LabOptions {
  readonly world: WorldState;
  readonly adjust: (change: LabSettings) => void;
  /** The picture as it is on screen: its size, pan and colours. */
  readonly screen: { current: Picture | null };
}

/** The words of a setting that is a list. */
export function listOf(list: string | readonly string[] = []): readonly string[] {
  return typeof list === 'string' ? list.split(/\s+/).filter(Boolean) : list;
}
