import type { Scene } from '@carom/core';
import { LAB_PARTS } from '@carom/react';
import { countItems } from '../scene/items.ts';

export type Mode = 'sweep' | 'simulation';
export type Switch = (typeof SWITCHES)[Mode][number];

/** How a scene is shown. Links and exports carry this beside the scene, as `share/settings.ts` says. */
export interface Look {
  readonly mode: Mode;
  /** The parts that are switched on, in either mode. */
  readonly show: readonly Switch[];
  /** The step of the sweep's explanation, or null for its result. */
  readonly step: number | null;
  /** How far the sweep's ball is along its move, from 0 to 1. */
  readonly t: number;
  readonly speed: number;
  /** Whether the run tests for overlap once a frame, and how many frames a second it then has. */
  readonly naive: boolean;
  readonly frameRate: number;
  readonly theme: (typeof THEMES)[number];
  /** These three are as the kit's props of the same names. */
  readonly locked: boolean | readonly string[];
  readonly unlocked: readonly string[];
  readonly controls: boolean | readonly string[];
  readonly autoplay: boolean;
  /** So are these six, which set the laboratory. An empty one keeps its default. */
  readonly sliders: readonly string[];
  readonly graphs: readonly string[];
  readonly ruler: readonly number[];
  readonly protractor: readonly number[];
  readonly strobeSeconds: number | null;
  readonly pressureOn: string;
}

export const MODES: readonly Mode[] = ['sweep', 'simulation'];
export const THEMES = ['light', 'dark', 'system'] as const;
export const RUN_SWITCHES = ['trails', 'velocities', 'normals', 'plots', 'pieces'] as const;
export const SWITCHES = {
  sweep: ['construction', 'bounce', 'endsOnly', 'pieces'],
  simulation: [...RUN_SWITCHES, ...LAB_PARTS],
} as const;
export const PLAIN_LOOK: Look = {
  mode: 'sweep',
  show: [],
  step: null,
  t: 0,
  speed: 1,
  naive: false,
  frameRate: 15,
  theme: 'light',
  locked: false,
  unlocked: [],
  controls: true,
  autoplay: false,
  sliders: [],
  graphs: [],
  ruler: [],
  protractor: [],
  strobeSeconds: null,
  pressureOn: '',
};
/** A sweep's figure has marks and handles for each item, which a larger scene cannot afford. */
export const MOST_EXPLAINED = 1000;

export function canExplain(scene: Scene): boolean {
  return countItems(scene) <= MOST_EXPLAINED;
}

/** The look as it applies to a scene, with no switch left over from the other mode. */
export function lookFor(scene: Scene, look: Look): Look {
  const mode = canExplain(scene) ? look.mode : 'simulation';
  return { ...look, mode, show: SWITCHES[mode].filter((part) => look.show.includes(part)) };
}

/** The switches as the kit's `show` prop. */
export function partsOf({ show }: Look): Partial<Record<Switch, boolean>> {
  return Object.fromEntries(show.map((part) => [part, true]));
}

export function withSwitch({ show }: Look, part: Switch, on: boolean): readonly Switch[] {
  return [...show.filter((other) => other !== part), ...(on ? [part] : [])];
}
