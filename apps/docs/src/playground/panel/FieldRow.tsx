import type { Field, RecordField } from '@carom/core';
import type { ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { itemAt } from '../scene/items.ts';
import { useEditor } from '../state/context.ts';
import { Checkbox } from '../ui/Checkbox.tsx';
import {
  ChoiceControl,
  CodeControl,
  FlagRow,
  NumberControl,
  TextControl,
  type ControlProps,
} from './controls.tsx';
import { startingValue } from './groups.ts';
import { labelOf, wordsFor } from './labels.ts';
import { useField, type FieldAddress } from './use-field.ts';
import { WORDS } from './words.ts';

/** Two numbers of a record, side by side. `tags` has the letter on each one's box. */
export function PairRow({
  tags = { x: 'x', y: 'y' },
  ...props
}: ControlProps<RecordField> & { readonly tags?: Readonly<Record<string, string>> }): ReactElement {
  const { field, label, places, path } = props;
  return (
    <div className="pg-row">
      <span>{label}</span>
      {Object.entries(tags).map(([key, tag]) => (
        <NumberControl
          key={key}
          {...{ places, tag }}
          path={`${path}.${key}`}
          field={field.fields[key] ?? field}
          label={`${label} ${tag}`}
          // Half of a pair cannot be left out.
          ifEmpty={field.default === undefined ? undefined : 0}
        />
      ))}
    </div>
  );
}

/** A record that has no default and cannot be empty, such as a table, is switched on first. */
function RecordRows(props: ControlProps<RecordField>): ReactElement {
  const { field, label, places, path } = props;
  const [{ scene, camera }] = useEditor();
  const { switches } = useWords(WORDS);
  const { value, set } = useField(props);
  const parts = Object.entries(field.fields);
  const isSwitched =
    field.tag !== undefined &&
    field.default === undefined &&
    parts.some(([, { tag }]) => tag === undefined);
  const start = (): unknown => startingValue(path, field, itemAt(scene, places[0]), scene, camera);
  const rows = field.format ? (
    <PairRow {...props} />
  ) : (
    parts.map(([key, part]) => (
      <FieldRow key={key} places={places} path={`${path}.${key}`} field={part} />
    ))
  );
  return (
    <>
      {isSwitched && (
        <Checkbox
          label={wordsFor(switches, path) ?? label}
          checked={value !== undefined}
          onChange={(on) => set(on ? start() : undefined)}
        />
      )}
      {(!isSwitched || value !== undefined) && rows}
    </>
  );
}

function Control(props: ControlProps): ReactElement {
  const { field } = props;
  if (field.type === 'number') return <NumberControl {...props} />;
  if (field.type === 'text') return <TextControl {...props} field={field} />;
  if (field.type === 'choice') return <ChoiceControl {...props} choices={field.choices} />;
  if (field.type === 'flag' && field.or?.type === 'choice')
    return <ChoiceControl {...props} choices={[false, true, ...field.or.choices]} />;
  return <CodeControl {...props} />;
}

/** The inspector's lines for any field of the core's table. */
export function FieldRow(props: FieldAddress & { readonly field: Field }): ReactElement {
  const { field, path } = props;
  const [{ scene }] = useEditor();
  const words = useWords(WORDS);
  const label = labelOf(path, field, words, scene.units);
  if (field.type === 'record') return <RecordRows {...props} {...{ field, label }} />;
  if (field.type === 'flag' && field.or?.type !== 'choice')
    return <FlagRow {...props} {...{ field, label }} />;
  const help = wordsFor(words.help, path);
  return (
    <div className="pg-row">
      <span>{label}</span>
      <Control {...props} label={label} />
      {help && <p className="pg-note pg-help">{help}</p>}
    </div>
  );
}
