export type Mode = 'sweep' | 'simulation';
export type Switch = (typeof SWITCHES)[number];

/** How a scene is shown. Links and exports carry this beside the scene. */
export interface Look {
  readonly mode: Mode;
  /** The parts of a sweep that are switched on. */
  readonly show: readonly Switch[];
  /** The step of the sweep's explanation, or null for its result. */
  readonly step: number | null;
}

export const MODES: readonly Mode[] = ['sweep', 'simulation'];
export const SWITCHES = ['construction', 'bounce', 'endsOnly'] as const;
export const PLAIN_LOOK: Look = { mode: 'sweep', show: [], step: null };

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
    show: SWITCHES.filter((part) => shown.includes(part)),
    step: /^\d{1,9}$/.test(step) ? Number(step) : null,
  };
}

/** The options of an address that differ from the defaults. */
export function optionsOf({ mode, show, step }: Look): Record<string, string> {
  if (mode === 'simulation') return { mode };
  return {
    ...(show.length > 0 && { show: show.join(' ') }),
    ...(step !== null && { step: `${step}` }),
  };
}

export function queryOf(options: Record<string, string>): string {
  const query = new URLSearchParams(options).toString();
  return query && `?${query}`;
}
