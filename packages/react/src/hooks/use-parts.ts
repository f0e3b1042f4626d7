'use client';

import { useState } from 'react';
import type { Part } from '../sweep/parts.ts';

type Shown<Name extends string> = { readonly [Key in Name]?: boolean };

/**
 * The parts an author chose, with the reader's switches over them. A switch holds until the author
 * changes their choice for that part.
 */
export function useParts<Name extends string = Part>(
  chosen: NoInfer<Shown<Name>> = {},
): [Shown<Name>, (part: Name, shown: boolean) => void] {
  const [switches, setSwitches] = useState<readonly [Name, boolean, boolean | undefined][]>([]);
  const standing = switches.filter(([part, , over]) => chosen[part] === over);
  if (standing.length < switches.length) setSwitches(standing);
  const setPart = (part: Name, shown: boolean): void =>
    setSwitches([...standing.filter(([other]) => other !== part), [part, shown, chosen[part]]]);
  return [
    { ...chosen, ...Object.fromEntries(standing.map(([part, shown]) => [part, shown])) },
    setPart,
  ];
}
