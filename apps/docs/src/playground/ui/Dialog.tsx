import { X } from 'lucide-react';
import { useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react';
import { useText } from '../words.ts';
import { Tool } from './Tool.tsx';
import './dialog.css';

interface DialogProps {
  readonly title: string;
  readonly isWide?: boolean;
  readonly onClose: () => void;
  /** Closing by this function gives the focus back to where it was. */
  readonly children: (close: () => void) => ReactNode;
}

export function Dialog({ title, isWide, onClose, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => dialog.current?.showModal(), []);
  const close = (): void => document.querySelector<HTMLDialogElement>('.pg-dialog')?.close();
  return (
    <dialog
      ref={dialog}
      className={isWide ? 'pg-dialog pg-wide' : 'pg-dialog'}
      closedby="any"
      aria-labelledby={id}
      onClose={onClose}
    >
      <div className="pg-dialog-head">
        <h2 id={id}>{title}</h2>
        <Tool label={useText().close} icon={<X />} onClick={close} />
      </div>
      {children(close)}
    </dialog>
  );
}
