import { type Vec, vec } from '@carom/core';
import { useKept } from './kept.ts';

export interface Visits {
  readonly at: Vec;
  /** Every place so far, once each. */
  readonly visited: readonly Vec[];
  readonly go: (to: Vec) => void;
  readonly visitAll: (places: readonly Vec[]) => void;
  readonly reset: () => void;
}

/** A handle's place on a grid, with all the places where it has been. */
export function useVisits(name: string, start: Vec): Visits {
  const fresh = { at: start, visited: [start] };
  const [state, setState] = useKept(`${name}.visits`, fresh);
  const go = (to: Vec): void =>
    setState(({ visited }) => ({
      at: to,
      visited: visited.some((old) => vec.distance(old, to) === 0) ? visited : [...visited, to],
    }));
  return { ...state, go, visitAll: (places) => places.forEach(go), reset: () => setState(fresh) };
}
