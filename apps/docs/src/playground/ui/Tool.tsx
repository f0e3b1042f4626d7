import type { ReactElement, ReactNode } from 'react';

export interface ToolProps {
  readonly label: string;
  readonly icon: ReactNode;
  /** Words beside the icon, which the label must contain. */
  readonly caption?: string;
  readonly pressed?: boolean;
  readonly primary?: boolean;
  /** Null greys it out. It still takes the focus, so that using it up does not lose the place. */
  readonly onClick: (() => void) | null;
}

export function Tool({ label, icon, caption, pressed, primary, onClick }: ToolProps): ReactElement {
  return (
    <button
      type="button"
      className={primary ? 'pg-button pg-primary' : 'pg-button'}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={!onClick}
      onClick={() => onClick?.()}
    >
      {icon}
      {caption && <span>{caption}</span>}
    </button>
  );
}
