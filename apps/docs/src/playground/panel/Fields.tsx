import { useState, type ReactElement, type ReactNode } from 'react';
import { useWords } from '../../parts/language.ts';
import { itemAt, type Place } from '../scene/items.ts';
import { useEditor } from '../state/context.ts';
import { FieldRow } from './FieldRow.tsx';
import { arranged, type Entry } from './groups.ts';
import { WORDS } from './words.ts';

interface FoldProps {
  readonly title: string;
  /** Whether it starts open. */
  readonly isUsed: boolean;
  readonly children: ReactNode;
}

/** Its contents are rendered only while it is open, which spares a drag most of the panel. */
export function Fold({ title, isUsed, children }: FoldProps): ReactElement {
  const [isOpen, setOpen] = useState(isUsed);
  return (
    <details
      className="pg-fold"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{title}</summary>
      {isOpen && <div className="pg-rows">{children}</div>}
    </details>
  );
}

interface FieldsProps {
  /** None for the scene's own fields. */
  readonly places: readonly Place[];
  readonly entries: readonly Entry[];
  readonly featured: readonly string[];
  /** Shown between the main fields and the groups. */
  readonly children?: ReactNode;
}

/** The fields of some items or of the scene. A group starts folded unless one of its fields is set. */
export function Fields({ places, entries, featured, children }: FieldsProps): ReactElement {
  const [{ scene }] = useEditor();
  const words = useWords(WORDS);
  const { main, groups } = arranged(entries, featured);
  const owner = itemAt(scene, places[0]) ?? scene;
  const rows = (members: readonly Entry[]): ReactElement[] =>
    members.map(([key, field]) => <FieldRow key={key} places={places} path={key} field={field} />);
  return (
    <>
      {rows(main)}
      {children}
      {groups.map(([group, members]) => (
        <Fold
          key={group}
          title={words.groups[group]}
          isUsed={members.some(([key]) => key in owner)}
        >
          {rows(members)}
        </Fold>
      ))}
    </>
  );
}
