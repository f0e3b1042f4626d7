'use client';

import { useState } from 'react';
import type { Part, Show } from '../sweep/parts.ts';

/**
 * The parts an author chose, with the reader's switches over them. A switch holds until the author
 * changes their choice for that part.
 */
export function useParts(chosen: Show = {}): [Show, (part: Part, shown: boolean) => void] {
  const [switches, setSwitches] = useState<readonly [Part, boolean, boolean | undefined][]>([]);
  const standing = switches.filter(([part, , over]) => chosen[part] === over);
  if (standing.length < switches.length) setSwitches(standing);
  const setPart = (part: Part, shown: boolean): void =>
    setSwitches([...standing.filter(([other]) => other !== part), [part, shown, chosen[part]]]);
  return [
    { ...chosen, ...Object.fromEntries(standing.map(([part, shown]) => [part, shown])) },
    setPart,
  ];
}
