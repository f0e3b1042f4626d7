import {
  ACTIVITY_LIMITS as LIMITS,
  rangeAround,
  sceneNumbers,
  type Range,
  type SceneNumber,
} from '@carom/activity';
import { X } from 'lucide-react';
import { useMemo, useRef, type ReactElement } from 'react';
import { Tool } from '../../ui/Tool.tsx';
import { useActivityText } from '../words.ts';
import { AskFields } from './AskFields.tsx';
import type { EditProps } from './edit.ts';
import { NumberField, SelectField } from './fields.tsx';
import { NumberPicker } from './NumberPicker.tsx';

type PartProps = EditProps & { readonly numbers: readonly SceneNumber[] };

function VaryFields({
  question: { scene, vary = {} },
  numbers,
  onChange,
}: PartProps): ReactElement {
  const { words } = useActivityText();
  const ranges = Object.entries(vary);
  const set = (path: string, range: Range, run?: string): void =>
    onChange({ vary: { ...vary, [path]: range } }, run);
  return (
    <fieldset>
      <legend>{words.vary}</legend>
      {ranges.length === 0 && <p className="pg-note">{words.nothingVaries}</p>}
      {ranges.map(([path, range]) => {
        const known = numbers.find((one) => one.path === path);
        const name = known
          ? `${known.owner} · ${known.name}${known.unit && ` (${known.unit})`}`
          : path;
        return (
          <fieldset key={path} className="act-fields act-item" aria-label={name}>
            <b className="act-range">{name}</b>
            {(['min', 'max', 'step'] as const).map((end) => (
              <NumberField
                key={end}
                label={words[end]}
                value={range[end]}
                onChange={(value) => set(path, { ...range, [end]: value }, `${path} ${end}`)}
              />
            ))}
            <Tool
              label={words.stopVarying(name)}
              icon={<X />}
              onClick={() =>
                onChange({ vary: Object.fromEntries(ranges.filter(([one]) => one !== path)) })
              }
            />
          </fieldset>
        );
      })}
      <NumberPicker
        label={words.addVary}
        numbers={numbers.filter(({ path }) => !(path in vary))}
        onPick={({ path }) => set(path, rangeAround(scene, path))}
      />
    </fieldset>
  );
}

function TextFields({ question: { text, givens }, numbers, onChange }: PartProps): ReactElement {
  const { words } = useActivityText();
  const box = useRef<HTMLTextAreaElement>(null);
  const insert = ({ path, unit }: SceneNumber): void => {
    if (!box.current) return;
    box.current.setRangeText(
      `{${path}}${unit && ` ${unit}`}`,
      box.current.selectionStart,
      box.current.selectionEnd,
      'end',
    );
    box.current.focus();
    onChange({ text: box.current.value });
  };
  return (
    <fieldset>
      <legend>{words.text}</legend>
      <textarea
        ref={box}
        className="pg-code act-text"
        rows={3}
        aria-label={words.text}
        maxLength={LIMITS.textLength}
        value={text}
        onChange={({ target }) => onChange({ text: target.value }, 'text')}
      />
      <p className="pg-note">{words.textNote}</p>
      <div className="act-fields">
        <NumberPicker label={words.insert} numbers={numbers} onPick={insert} />
        <SelectField
          label={words.givens}
          value={givens === undefined ? 'auto' : givens ? 'shown' : 'none'}
          names={words.givenChoices}
          onChange={(choice) =>
            onChange({ givens: choice === 'auto' ? undefined : choice === 'shown' })
          }
        />
      </div>
    </fieldset>
  );
}

/** All of one question but its scene. */
export function QuestionForm({ question, onChange }: Omit<EditProps, 'ask'>): ReactElement {
  const { locale } = useActivityText();
  const numbers = useMemo(() => sceneNumbers(question.scene, { locale }), [question.scene, locale]);
  const props = { question, ask: question.ask, onChange };
  return (
    <>
      <AskFields {...props} />
      <VaryFields {...props} numbers={numbers} />
      <TextFields {...props} numbers={numbers} />
    </>
  );
}
