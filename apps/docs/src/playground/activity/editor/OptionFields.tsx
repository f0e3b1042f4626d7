import { ACTIVITY_LIMITS as LIMITS, type ChoiceAsk, type Option } from '@carom/activity';
import { Plus, Trash2 } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import { Tool } from '../../ui/Tool.tsx';
import { useActivityText } from '../words.ts';
import type { EditProps } from './edit.ts';
import { NumberField, SelectField, TextField } from './fields.tsx';

export function OptionFields({ ask, onChange }: EditProps<ChoiceAsk>): ReactElement {
  const { words } = useActivityText();
  const group = useId();
  const { options, ball } = ask;
  const source = options ? (ask.of ? 'bounds' : 'fixed') : 'hit';
  const setAll = (next: readonly Option[], run?: string): void =>
    onChange({ ask: { ...ask, options: next } }, run);
  const set = (place: number, change: Partial<Option>): void =>
    setAll(
      (options ?? []).map((one, at) => (at === place ? { ...one, ...change } : one)),
      `option ${place} ${Object.keys(change).join()}`,
    );

  const choose = (next: typeof source): void => {
    const texts = (
      options ?? Object.values(words.firstOptions).map((text): Option => ({ text }))
    ).map(({ text, hint }) => ({ text, hint }));
    const starts: Partial<Option>[] =
      next === 'fixed' ? [{ correct: true }] : [{ min: 0 }, { max: 0 }];
    const own = texts.map((one, place) => ({ ...one, ...starts[place] }));
    onChange({
      ask: {
        kind: 'choice',
        ball,
        ...(next !== 'hit' && { options: own }),
        ...(next === 'bounds' && { of: 'vx' }),
      },
    });
  };
  return (
    <>
      <SelectField label={words.options} value={source} names={words.sources} onChange={choose} />
      {options?.map(({ text, hint = '', correct = false, min, max }, place) => (
        <div key={place} className="act-fields act-item">
          <TextField
            label={words.option(place + 1)}
            value={text}
            maxLength={LIMITS.textLength}
            onChange={(next) => set(place, { text: next })}
          />
          {source === 'bounds' ? (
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
          ) : (
            <label className="pg-inline">
              <input
                type="radio"
                name={group}
                checked={correct}
                onChange={() =>
                  setAll(
                    options.map((one, at) => ({
                      ...one,
                      hits: undefined,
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
