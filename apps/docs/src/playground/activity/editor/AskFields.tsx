import {
  ACTIVITY_DEFAULTS as DEFAULTS,
  ACTIVITY_LIMITS as LIMITS,
  namedThings,
} from '@carom/activity';
import type { Ask, GoalAsk, When } from '@carom/activity';
import type { ReactElement } from 'react';
import { Choices } from '../../ui/Choices.tsx';
import { asKind, withAsk } from '../draft/kinds.ts';
import { ballOf } from '../draft/things.ts';
import { sourceOf } from '../draft/wording.ts';
import { useActivityText } from '../words.ts';
import type { EditProps } from './edit.ts';
import { NumberField, SelectField, wholeFrom } from './fields.tsx';
import { GoalFields } from './GoalFields.tsx';
import { OptionFields } from './OptionFields.tsx';

const KINDS = ['number', 'place', 'choice', 'goal'] as const;
const WHENS = { impact: { impact: 1 }, time: { time: 1 }, rest: 'rest' } as const;

function WhenFields({ question, ask, onChange }: EditProps<Exclude<Ask, GoalAsk>>): ReactElement {
  const text = useActivityText();
  const { words } = text;
  const { when = DEFAULTS.when } = ask;
  const set = (next: When, run?: string): void =>
    onChange(withAsk(question, { ...ask, when: next }, text), run);
  const sort = when === 'rest' ? when : 'time' in when ? 'time' : 'impact';
  return (
    <>
      {(ask.kind !== 'choice' || ask.of) && (
        <SelectField
          label={words.when}
          value={sort}
          names={words.whens}
          onChange={(next) => set(WHENS[next])}
        />
      )}
      {when !== 'rest' && 'impact' in when && (
        <NumberField
          label={words.impact}
          value={when.impact}
          accepts={wholeFrom(1, LIMITS.impacts)}
          onChange={(impact = 1) => set({ impact }, 'when')}
        />
      )}
      {when !== 'rest' && 'time' in when && (
        <NumberField
          label={words.time}
          value={when.time}
          accepts={(time) => time >= 0 && time <= LIMITS.seconds}
          onChange={(time = 1) => set({ time }, 'when')}
        />
      )}
    </>
  );
}

/** The kind of a question, and what that kind needs. */
export function AskFields(props: EditProps): ReactElement {
  const { question, ask, onChange } = props;
  const text = useActivityText();
  const { words, locale } = text;
  const balls = namedThings(question.scene, { locale }).filter(({ kind }) => kind === 'ball');
  const isFixed = ask.kind === 'choice' && sourceOf(ask) === 'fixed';
  return (
    <fieldset>
      <legend>{words.ask}</legend>
      <Choices
        label={words.ask}
        values={KINDS}
        names={words.kinds}
        value={ask.kind}
        onChange={(kind) => onChange(asKind(question, kind, text))}
      />
      <div className="act-fields">
        {(balls.length > 1 || ballOf(question) !== 0) && (
          <SelectField
            label={words.ball}
            value={`${ballOf(question)}`}
            names={Object.fromEntries(balls.map(({ index, name }) => [index, name]))}
            onChange={(ball) => onChange(withAsk(question, { ...ask, ball: Number(ball) }, text))}
          />
        )}
        {ask.kind !== 'goal' && ask.kind !== 'place' && ask.of && (
          <SelectField
            label={words.quantity}
            value={ask.of}
            names={words.measures}
            onChange={(of) => onChange(withAsk(question, { ...ask, of }, text))}
          />
        )}
        {ask.kind === 'goal' ? (
          <GoalFields {...props} ask={ask} />
        ) : (
          !isFixed && <WhenFields {...props} ask={ask} />
        )}
        {ask.kind === 'number' && (
          <NumberField
            label={words.tolerance}
            value={ask.tolerance && Number((100 * ask.tolerance).toPrecision(12))}
            placeholder={100 * DEFAULTS.numberTolerance}
            accepts={(percent) => percent > 0 && percent <= 100}
            onChange={(percent) =>
              onChange(
                { ask: { ...ask, tolerance: percent && Number((percent / 100).toPrecision(12)) } },
                'tolerance',
              )
            }
          />
        )}
        {ask.kind === 'place' && (
          <NumberField
            label={words.placeTolerance}
            value={ask.tolerance}
            placeholder={DEFAULTS.placeTolerance}
            accepts={(radii) => radii > 0}
            onChange={(tolerance) => onChange({ ask: { ...ask, tolerance } }, 'tolerance')}
          />
        )}
        <NumberField
          label={words.points}
          value={question.points}
          placeholder={DEFAULTS.points}
          accepts={(points) => points >= 0 && points <= LIMITS.points}
          onChange={(points) => onChange({ points }, 'points')}
        />
      </div>
      {ask.kind === 'choice' && <OptionFields {...props} ask={ask} />}
    </fieldset>
  );
}
