import { Handle, type HandleProps } from '@carom/react';
import type { ReactElement } from 'react';
import { useHandleNames } from './handle-names.ts';

/** A handle with the name and look that the kit's presets give to the same thing. */
export function NamedHandle({
  of,
  ...props
}: Omit<HandleProps, 'label'> & { readonly of: 'ball' | 'move' | 'peg' }): ReactElement {
  return <Handle {...useHandleNames()[of]} {...props} />;
}
