'use client';

import { useState } from 'react';
import type { Part } from '../sweep/parts.ts';

type Shown<Name extends string> = { readonly [Key in Name]?: boolean };

/**
 * The parts an author chose, with the reader's switches over them. A switch holds until the author
 * changes their choice for that part. `onChange` hears of each switch, with all that is then shown.
 */
export function useParts<Name extends string = Part>(
  chosen: NoInfer<Shown<Name>> = {},
  onChange?: (show: NoInfer<Shown<Name>>) => void,
): [Shown<Name>, (part: Name, shown: boolean) => void] {
  const [switches, setSwitches] = useState<readonly [Name, boolean, boolean | undefined][]>([]);
  const standing = switches.filter(([part, , over]) => chosen[part] === over);
  if (standing.length < switches.length) setSwitches(standing);
  const show = { ...chosen, ...Object.fromEntries(standing.map(([part, shown]) => [part, shown])) };
  const setPart = (part: Name, shown: boolean): void => {
    setSwitches([...standing.filter(([other]) => other !== part), [part, shown, chosen[part]]]);
    onChange?.({ ...show, [part]: shown });
  };
  return [show, setPart];
}
