import { ACTIVITY_LIMITS as LIMITS, type ChoiceAsk, type Option } from '@carom/activity';
import { Plus, Trash2 } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import { Tool } from '../../ui/Tool.tsx';
import { withSource } from '../draft/kinds.ts';
import { sourceOf } from '../draft/wording.ts';
import { useActivityText } from '../words.ts';
import type { EditProps } from './edit.ts';
import { NumberField, SelectField, TextField } from './fields.tsx';
import { ThingField } from './ThingField.tsx';

export function OptionFields({ question, ask, onChange }: EditProps<ChoiceAsk>): ReactElement {
  const language = useActivityText();
  const { words } = language;
  const group = useId();
  const { options } = ask;
  const source = sourceOf(ask);
  const setAll = (next: readonly Option[], run?: string): void =>
    onChange({ ask: { ...ask, options: next } }, run);
  const withOption = (place: number, change: Partial<Option>): Option[] =>
    (options ?? []).map((one, at) => (at === place ? { ...one, ...change } : one));
  const set = (place: number, change: Partial<Option>): void =>
    setAll(withOption(place, change), `option ${place} ${Object.keys(change).join()}`);

  return (
    <>
      <SelectField
        label={words.options}
        value={source}
        names={words.sources}
        onChange={(next) => onChange(withSource(question, next, language))}
      />
      {options?.map(({ text, hint = '', correct = false, hits, min, max }, place) => (
        <div key={place} className="act-fields act-item">
          <TextField
            label={words.option(place + 1)}
            value={text}
            maxLength={LIMITS.textLength}
            onChange={(next) => set(place, { text: next })}
          />
          {source === 'hits' && (
            <ThingField
              label={words.rightIfHit}
              question={question}
              id={hits}
              // With none left, the options would be of another sort.
              none={
                options.some((one, at) => at !== place && one.hits !== undefined)
                  ? words.neverRight
                  : undefined
              }
              onPick={(scene, id) =>
                onChange({ scene, ask: { ...ask, options: withOption(place, { hits: id }) } })
              }
            />
          )}
          {ask.of && (
            <>
              <NumberField
                label={`${words.right}: ${words.min}`}
                value={min}
                placeholder="−∞"
                onChange={(next) => set(place, { min: next })}
              />
              <NumberField
                label={words.max}
                value={max}
                placeholder="∞"
                onChange={(next) => set(place, { max: next })}
              />
            </>
          )}
          {source === 'fixed' && (
            <label className="pg-inline">
              <input
                type="radio"
                name={group}
                checked={correct}
                onChange={() =>
                  setAll(
                    options.map((one, at) => ({
                      ...one,
                      correct: at === place || undefined,
                    })),
                  )
                }
              />
              {words.right}
            </label>
          )}
          <TextField
            label={words.hint}
            value={hint}
            maxLength={LIMITS.textLength}
            onChange={(next) => set(place, { hint: next || undefined })}
          />
          <Tool
            label={words.removeOption(place + 1)}
            icon={<Trash2 />}
            onClick={
              options.length > 2 ? () => setAll(options.filter((_, at) => at !== place)) : null
            }
          />
        </div>
      ))}
      {options && (
        <div>
          <Tool
            label={words.addOption}
            caption={words.addOption}
            icon={<Plus />}
            onClick={
              options.length < LIMITS.options ? () => setAll([...options, { text: '' }]) : null
            }
          />
        </div>
      )}
    </>
  );
}
