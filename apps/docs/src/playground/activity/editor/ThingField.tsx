import { withIdOn, type Question, type Thing } from '@carom/activity';
import type { Scene } from '@carom/core';
import type { ReactElement } from 'react';
import { fieldsOf, othersIn } from '../draft/things.ts';
import { useActivityText } from '../words.ts';
import { SelectField } from './fields.tsx';

interface ThingProps {
  readonly label: string;
  readonly question: Question;
  readonly id: string | undefined;
  /** The name of picking nothing, if that is allowed. */
  readonly none?: string;
  /** With the scene in which the thing has that id. */
  readonly onPick: (scene: Scene, id: string | undefined) => void;
}

const NONE = 'none';
const keyOf = ({ kind, index }: Thing): string => `${kind} ${index}`;

/** Picks something that the question's ball could meet. */
export function ThingField({ label, question, id, none, onPick }: ThingProps): ReactElement {
  const { locale } = useActivityText();
  const { scene } = question;
  const things = othersIn(question, locale);
  const picked = things.find((thing) => id !== undefined && fieldsOf(scene, thing)?.id === id);
  return (
    <SelectField<string>
      label={label}
      value={picked ? keyOf(picked) : NONE}
      names={{
        ...(none !== undefined && { [NONE]: none }),
        ...Object.fromEntries(things.map((thing) => [keyOf(thing), thing.name])),
      }}
      onChange={(key) => {
        const thing = things.find((one) => keyOf(one) === key);
        if (thing) onPick(...withIdOn(scene, thing));
        else onPick(scene, undefined);
      }}
    />
  );
}
