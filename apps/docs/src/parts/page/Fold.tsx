import type { ReactElement, ReactNode } from 'react';
import { useKept } from '../kept.ts';
import { useWords } from '../language.ts';
import { WORDS } from '../words.ts';
import './page.css';

interface FoldProps {
  /** Sets it apart from the page's other folds. */
  readonly name: string;
  readonly summary: string;
  readonly children: ReactNode;
}

/** Something that stays out of the way until it is asked for. */
export function Fold({ name, summary, children }: FoldProps): ReactElement {
  const [isOpen, setOpen] = useKept(`${name}.open`, false);
  return (
    <details
      className="fold"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{summary}</summary>
      {children}
    </details>
  );
}

/** Code and what is said of it, which a maths class can leave folded. */
export function Code({
  name = 'code',
  children,
}: {
  readonly name?: string;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <Fold name={name} summary={useWords(WORDS).code}>
      {children}
    </Fold>
  );
}
