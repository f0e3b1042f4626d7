'use client';

import { useContext, useState, type ReactElement } from 'react';
import { GestureContext } from './context.ts';

interface AnnouncedProps {
  readonly text: string;
  readonly role?: 'status';
  /** Spoken, but not shown. */
  readonly unseen?: boolean;
}

/** Text that the eye follows as it changes, and that a screen reader hears when a gesture ends. */
export function Announced({ text, role, unseen = false }: AnnouncedProps): ReactElement {
  const moving = useContext(GestureContext);
  const [settled, setSettled] = useState(text);
  if (!moving && settled !== text) setSettled(text);
  return (
    <>
      <div
        className={moving || unseen ? 'carom-unseen' : undefined}
        role={role}
        aria-live="polite"
        aria-atomic
      >
        {settled}
      </div>
      {moving && !unseen && <div aria-hidden>{text}</div>}
    </>
  );
}
