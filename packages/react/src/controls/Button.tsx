'use client';

import type { ReactElement, ReactNode } from 'react';
import { keepingKeys } from './keys.ts';

/** The props of `Button`. */
export interface ButtonProps {
  readonly onClick: () => void;
  /** Its name, if its children are no words. */
  readonly label?: string;
  /** It keeps the focus while disabled, so a keyboard user does not lose their place. */
  readonly disabled?: boolean;
  /** For a button that opens and closes a panel. */
  readonly expanded?: boolean;
  readonly children: ReactNode;
}

/** A button in the figure's style, for its footer. */
export function Button({
  onClick,
  label,
  disabled,
  expanded,
  children,
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className="carom-button"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      aria-expanded={expanded}
      onClick={() => disabled || onClick()}
      {...keepingKeys(/^( |Enter)$/)}
    >
      {children}
    </button>
  );
}
