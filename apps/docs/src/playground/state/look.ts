import type { Scene } from '@carom/core';
import { countItems } from '../scene/items.ts';

export type Mode = 'sweep' | 'simulation';
export type Switch = (typeof SWITCHES)[Mode][number];

/** How a scene is shown. Links and exports carry this beside the scene. */
export interface Look {
  readonly mode: Mode;
  /** The parts that are switched on, in either mode. */
  readonly show: readonly Switch[];
  /** The step of the sweep's explanation, or null for its result. */
  readonly step: number | null;
}

export const MODES: readonly Mode[] = ['sweep', 'simulation'];
export const SWITCHES = {
  sweep: ['construction', 'bounce', 'endsOnly'],
  simulation: ['trails', 'velocities', 'normals', 'plots'],
} as const;
export const PLAIN_LOOK: Look = { mode: 'sweep', show: [], step: null };
/** A sweep's figure has marks and handles for each item, which a larger scene cannot afford. */
export const MOST_EXPLAINED = 1000;

export function canExplain(scene: Scene): boolean {
  return countItems(scene) <= MOST_EXPLAINED;
}

/** The look as it applies to a scene, with nothing left over from the other mode. */
export function lookFor(scene: Scene, look: Look): Look {
  const mode = canExplain(scene) ? look.mode : 'simulation';
  const show = SWITCHES[mode].filter((part) => look.show.includes(part));
  return { mode, show, step: mode === 'sweep' ? look.step : null };
}

/** The switches as the kit's `show` prop. */
export function partsOf({ show }: Look): Partial<Record<Switch, boolean>> {
  return Object.fromEntries(show.map((part) => [part, true]));
}

export function readLook(search: string): Look {
  const query = new URLSearchParams(search);
  const shown = query.get('show')?.split(/[ ,]/) ?? [];
  const step = query.get('step') ?? '';
  return {
    mode: query.get('mode') === 'simulation' ? 'simulation' : 'sweep',
    show: MODES.flatMap((mode) => SWITCHES[mode]).filter((part) => shown.includes(part)),
    step: /^\d{1,9}$/.test(step) ? Number(step) : null,
  };
}

/** The options of an address that differ from the defaults. */
export function optionsOf({ mode, show, step }: Look): Record<string, string> {
  return {
    ...(mode === 'simulation' && { mode }),
    ...(show.length > 0 && { show: show.join(' ') }),
    ...(step !== null && { step: `${step}` }),
  };
}

export function queryOf(options: Record<string, string>): string {
  const query = new URLSearchParams(options).toString();
  return query && `?${query}`;
}
