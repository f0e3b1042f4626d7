import {
  ACTIVITY_DEFAULTS as DEFAULTS,
  ACTIVITY_LIMITS as LIMITS,
  namedThings,
  type GoalAsk,
} from '@carom/activity';
import type { ReactElement } from 'react';
import { ballOf, fieldsOf, withIdOn } from '../draft/questions.ts';
import { useActivityText } from '../words.ts';
import type { EditProps } from './edit.ts';
import { NumberField, SelectField, wholeFrom } from './fields.tsx';

const NONE = 'none';

export function GoalFields({ question, ask, onChange }: EditProps<GoalAsk>): ReactElement {
  const { words, locale } = useActivityText();
  const { scene } = question;
  const { via = [] } = ask;
  const things = namedThings(scene, { locale }).filter((_, place) => place !== ballOf(question));
  if (things.length === 0) return <p className="pg-note">{words.noTarget}</p>;

  const keyOf = (thing: (typeof things)[number]): string => `${thing.kind} ${thing.index}`;
  const names = Object.fromEntries(things.map((thing) => [keyOf(thing), thing.name]));
  const keyWith = (id: string | undefined): string =>
    things.filter((thing) => id !== undefined && fieldsOf(scene, thing)?.id === id).map(keyOf)[0] ??
    NONE;
  const pick = (key: string, change: (ids: string[]) => Partial<GoalAsk>): void => {
    const thing = things.find((one) => keyOf(one) === key);
    const [named, ...ids] = thing ? withIdOn(scene, thing) : [scene];
    onChange({ scene: named, ask: { ...ask, ...change(ids) } });
  };
  return (
    <>
      <SelectField
        label={words.drag}
        value={ask.drag ?? DEFAULTS.drag}
        names={words.drags}
        onChange={(drag) => onChange({ ask: { ...ask, drag } })}
      />
      <SelectField
        label={words.target}
        value={keyWith(ask.target)}
        names={names}
        onChange={(key) => pick(key, ([target = '']) => ({ target }))}
      />
      {[...via, undefined].map((id, place) => (
        <SelectField<string>
          key={place}
          label={words.via(place + 1)}
          value={keyWith(id)}
          names={{ [NONE]: words.none, ...names }}
          onChange={(key) =>
            pick(key, (ids) => ({ via: [...via.slice(0, place), ...ids, ...via.slice(place + 1)] }))
          }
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
