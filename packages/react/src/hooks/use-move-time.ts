'use client';

import { refuse } from '../refuse.ts';
import { attempt } from '../attempt.ts';
import { useControllable } from './use-controllable.ts';

/** The time t along a move as a prop, owned by the parent or by the figure. */
export interface MoveTimeProps {
  /** Makes the scrubber controlled: the fraction of the move, from 0 to 1. */
  readonly t?: number;
  /** Where an uncontrolled scrubber starts. Default 0. */
  readonly defaultT?: number;
  readonly onTChange?: (t: number) => void;
}

/** The time of a figure that takes `MoveTimeProps`, its setter, and the error if it is no fraction. */
export function useMoveTime(props: MoveTimeProps): [number, (t: number) => void, Error | null] {
  const [t, setT] = useControllable(props.t, props.defaultT ?? 0, props.onTChange);
  if (typeof t === 'number' && t >= 0 && t <= 1) return [t, setT, null];
  return [0, setT, attempt(() => refuse('out-of-range', 't', t, 'a number from 0 to 1')).error];
}
