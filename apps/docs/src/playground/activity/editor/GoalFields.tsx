import {
  ACTIVITY_DEFAULTS as DEFAULTS,
  ACTIVITY_LIMITS as LIMITS,
  type GoalAsk,
} from '@carom/activity';
import type { ReactElement } from 'react';
import { othersIn } from '../draft/things.ts';
import { useActivityText } from '../words.ts';
import type { EditProps } from './edit.ts';
import { NumberField, SelectField, wholeFrom } from './fields.tsx';
import { ThingField } from './ThingField.tsx';

export function GoalFields({ question, ask, onChange }: EditProps<GoalAsk>): ReactElement {
  const { words, locale } = useActivityText();
  const { via = [] } = ask;
  if (othersIn(question, locale).length === 0) return <p className="pg-note">{words.noTarget}</p>;
  return (
    <>
      <SelectField
        label={words.drag}
        value={ask.drag ?? DEFAULTS.drag}
        names={words.drags}
        onChange={(drag) => onChange({ ask: { ...ask, drag } })}
      />
      <ThingField
        label={words.target}
        question={question}
        id={ask.target}
        onPick={(scene, target = '') => onChange({ scene, ask: { ...ask, target } })}
      />
      {[...via, undefined].map((id, place) => (
        <ThingField
          key={place}
          label={words.via(place + 1)}
          {...{ question, id }}
          none={words.none}
          onPick={(scene, next) => {
            const ids = [...via.slice(0, place), ...(next ? [next] : []), ...via.slice(place + 1)];
            onChange({ scene, ask: { ...ask, via: ids } });
          }}
        />
      ))}
      <NumberField
        label={words.maxBounces}
        value={ask.maxBounces}
        placeholder={DEFAULTS.maxBounces}
        accepts={wholeFrom(0, LIMITS.impacts)}
        onChange={(maxBounces) => onChange({ ask: { ...ask, maxBounces } }, 'bounces')}
      />
      <NumberField
        label={words.seconds}
        value={ask.seconds}
        placeholder={DEFAULTS.seconds}
        accepts={(time) => time > 0 && time <= LIMITS.seconds}
        onChange={(seconds) => onChange({ ask: { ...ask, seconds } }, 'seconds')}
      />
    </>
  );
}
