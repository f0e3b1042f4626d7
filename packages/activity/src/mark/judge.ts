import { CaromError, parseField, vec, type SceneBall, type Vec } from '@carom/core';
import { checkWhole } from '../format/errors.ts';
import { between, NUMBER, record } from '../format/fields.ts';
import { ACTIVITY_DEFAULTS } from '../format/limits.ts';
import { ballIndex } from '../format/things.ts';
import type { DrawnQuestion, GoalAsk, NumberAsk, PlaceAsk, Response } from '../format/types.ts';
import { orFlaw } from '../solve/flaw.ts';
import { Budget } from '../solve/budget.ts';
import { shoot, withShot, type Miss } from '../solve/shot.ts';
import { SIZES, slipsOf, type Slip } from './slips.ts';

/** How a response fares. It never holds the answer. */
export interface Verdict {
  readonly isRight: boolean;
  /** For a wrong number or place, the mistake that leads to it, if that is known. */
  readonly slip?: Slip;
  /** For a goal, why the shot fails. */
  readonly miss?: Miss;
  /** For a goal, when the shot ends. */
  readonly time?: number;
}

export const POINT = { ...record({ x: NUMBER, y: NUMBER }), format: 'vector' } as const;
// In tolerances: a response this near was rounded too early, or placed a little off.
const CLOSE = 3;
// So that a response exactly at the tolerance is not failed by rounding.
const EDGE = 1 + 1e-9;

/** How many tolerances a response is from a value. */
function offBy(
  { scene }: DrawnQuestion,
  ask: NumberAsk | PlaceAsk,
  response: Response,
  value: Response,
): number {
  if (ask.kind === 'place') {
    const { radius } = scene.balls[ballIndex(scene, ask.ball)] as SceneBall;
    return (
      vec.distance(response as Vec, value as Vec) /
      (radius * (ask.tolerance ?? ACTIVITY_DEFAULTS.placeTolerance))
    );
  }
  let difference = (response as number) - (value as number);
  if (ask.of === 'directionDeg') difference -= 360 * Math.round(difference / 360);
  if (difference === 0) return 0;
  return (
    Math.abs(difference / (value as number)) / (ask.tolerance ?? ACTIVITY_DEFAULTS.numberTolerance)
  );
}

/** The slips that lead to a wrong response, each with that response. */
export const telltaleSlips = (
  question: DrawnQuestion,
  ask: NumberAsk | PlaceAsk,
): [Slip, Response][] =>
  slipsOf(question.scene, ask).filter(
    ([, value]) => offBy(question, ask, value, question.answer) > EDGE,
  );

function judgeShot({ scene }: DrawnQuestion, ask: GoalAsk, response: Vec): Verdict {
  try {
    const shot = orFlaw(() => shoot(withShot(scene, ask, response), ask, new Budget()));
    return typeof shot === 'string'
      ? { isRight: false, miss: 'missed' }
      : { isRight: !shot.miss, ...shot };
  } catch (error) {
    // The world refuses numbers past its limits, and such a shot is simply wrong.
    if (error instanceof CaromError) return { isRight: false, miss: 'missed' };
    throw error;
  }
}

function checkedResponse({ ask, options }: DrawnQuestion, response: Response): Response {
  if (ask.kind === 'place' || ask.kind === 'goal')
    return parseField(POINT, response, 'response') as Vec;
  const field = ask.kind === 'choice' ? between(0, options.length - 1) : NUMBER;
  const number = parseField(field, response, 'response') as number;
  if (ask.kind === 'choice') checkWhole(number, 'response');
  return number;
}

/** Whether a response is right. Cheaper than `judgeResponse`, since it seeks no slip. */
export function isRightResponse(question: DrawnQuestion, given: Response): boolean {
  const { ask, answer } = question;
  const response = checkedResponse(question, given);
  if (ask.kind === 'choice') return response === answer;
  if (ask.kind === 'goal') return judgeShot(question, ask, response as Vec).isRight;
  return offBy(question, ask, response, answer) <= EDGE;
}

/**
 * Judges one response, and names the slip behind a wrong one.
 *
 * @throws CaromError if the response is not of the sort that the question takes.
 */
export function judgeResponse(question: DrawnQuestion, given: Response): Verdict {
  const { ask, answer } = question;
  const response = checkedResponse(question, given);
  if (ask.kind === 'goal') return judgeShot(question, ask, response as Vec);
  const isRight = isRightResponse(question, response);
  if (isRight || ask.kind === 'choice') return { isRight };
  if (ask.kind === 'number' && SIZES.includes(ask.of) && (response as number) < 0)
    return { isRight, slip: 'negative' };
  const [known] =
    telltaleSlips(question, ask).find(
      ([, value]) => offBy(question, ask, response, value) <= EDGE,
    ) ?? [];
  const slip = known ?? (offBy(question, ask, response, answer) <= CLOSE ? 'close' : undefined);
  return { isRight, ...(slip && { slip }) };
}
