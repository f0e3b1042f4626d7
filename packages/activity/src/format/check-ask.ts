import { CaromError, parseField, type Scene } from '@carom/core';
import { checkWhole, within } from './errors.ts';
import { NAME, WHEN } from './fields.ts';
import { fillText } from './text.ts';
import { ballIndex, itemsOf, withId } from './things.ts';
import type { Ask, ChoiceAsk, When } from './types.ts';

function checkedBall(given: unknown, scene: Scene): number | string {
  const ball = typeof given === 'number' ? given : (parseField(NAME, given, 'ball') as string);
  const meant = ballIndex(scene, ball) < 0 && /^\d+$/.test(`${ball}`) ? Number(ball) : ball;
  if (scene.balls[ballIndex(scene, meant)]) return meant;
  const max = scene.balls.length - 1;
  const message = `ball is ${JSON.stringify(ball)}, but the scene has no such ball: it has ${max + 1}, counted from 0`;
  throw new CaromError('out-of-range', 'ball', ball, message, { type: 'whole', min: 0, max });
}

function checkedWhen(given: unknown): When {
  if (typeof given === 'string')
    return parseField({ type: 'choice', choices: ['rest'] }, given, 'when') as When;
  const { impact, time } = parseField(WHEN, given, 'when') as { impact?: number; time?: number };
  checkWhole(impact, 'when.impact');
  if (impact !== undefined && time === undefined) return { impact };
  if (time !== undefined && impact === undefined) return { time };
  const message = `when must have one of "impact" and "time", but has ${time === undefined ? 'neither' : 'both'}`;
  throw new CaromError('wrong-type', 'when', given, message, { oneOf: ['impact', 'time'] });
}

function checkId(id: string | undefined, path: string, scene: Scene): void {
  if (id === undefined || withId(scene, id)) return;
  const oneOf = itemsOf(scene).flatMap(({ fields }) => fields.id ?? []);
  const message = `${path} is ${JSON.stringify(id)}, but nothing in the scene has that id`;
  throw new CaromError('out-of-range', path, id, message, { oneOf });
}

function checkChoice({ options, of, when }: ChoiceAsk, scene: Scene): void {
  for (const [index, { text, hint = '', hits, min, max }] of (options ?? []).entries()) {
    within(`options.${index}.text`, () => fillText(text, scene));
    within(`options.${index}.hint`, () => fillText(hint, scene));
    checkId(hits, `options.${index}.hits`, scene);
    if ((min ?? max) !== undefined && !of) {
      throw new CaromError('missing-key', 'of', of, `of is missing, and options.${index} needs it`);
    }
  }
  const asksForHit = options?.some(({ hits }) => hits !== undefined) ?? true;
  if (asksForHit && when !== undefined && (when === 'rest' || 'time' in when)) {
    const message = `when must be an impact, since the choice is of what is hit, but is ${JSON.stringify(when)}`;
    throw new CaromError('wrong-type', 'when', when, message, { oneOf: ['impact'] });
  }
}

/** Checks what an ask's table cannot: its unions, and that the scene has what it names. */
export function checkedAsk(given: Ask, scene: Scene): Ask {
  const ball = checkedBall(given.ball ?? 0, scene);
  const ask = {
    ...given,
    ...(given.ball !== undefined && { ball }),
    ...(given.kind !== 'goal' && given.when !== undefined && { when: checkedWhen(given.when) }),
  };
  if (ask.kind === 'choice') checkChoice(ask, scene);
  if (ask.kind === 'goal') {
    checkId(ask.target, 'target', scene);
    ask.via?.forEach((id, index) => checkId(id, `via.${index}`, scene));
    checkWhole(ask.maxBounces, 'maxBounces');
  }
  return ask;
}
