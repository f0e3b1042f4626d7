import { vec, type Scene, type SceneBall } from '@carom/core';
import { ACTIVITY_LIMITS } from '../format/limits.ts';
import { fillText } from '../format/text.ts';
import { ballIndex, blocks, isSame, itemsOf, withId } from '../format/things.ts';
import type { ChoiceAsk, DrawnOption, Option, Thing } from '../format/types.ts';
import { orFlaw, Spoilt } from './flaw.ts';
import { measure, scaleOf } from './measures.ts';
import { clearMomentOf, momentOf, type Moment } from './moment.ts';
import type { Budget } from './budget.ts';

interface Choice {
  readonly answer: number;
  readonly time: number;
  readonly options: DrawnOption[];
}

// What is hit must not hang on a graze this fine, nor an option on a value this near its bound.
const GRAZE_RADII = 0.02;
const NEAR_BOUND = 0.01;

/** What the ball hits, if it does so clearly. */
function struck(
  scene: Scene,
  ask: ChoiceAsk,
  { time, impact, impacts }: Moment,
  budget: Budget,
): Thing {
  const { thing } = impact as NonNullable<typeof impact>;
  if (impacts.some((one) => one.time === time && !isSame(one.thing, thing)))
    throw new Spoilt('tie');
  const index = ballIndex(scene, ask.ball);
  const ball = scene.balls[index] as SceneBall;
  const flight = vec.length(ball.velocity) * time;
  const turnDeg =
    flight > ball.radius ? ((GRAZE_RADII * ball.radius) / flight) * (180 / Math.PI) : 0;
  for (const side of turnDeg && impacts.length === 1 ? [-1, 1] : []) {
    const turned = { ...ball, velocity: vec.rotate(ball.velocity, side * turnDeg) };
    const balls = scene.balls.map((one) => (one === ball ? turned : one));
    const other = orFlaw(() => momentOf({ ...scene, balls }, ask, budget));
    // A ball that rests on a floor is turned into it, which says nothing of a graze.
    const isNudged = typeof other === 'object' && other.time < NEAR_BOUND * time;
    if (!isNudged && (typeof other === 'string' || !isSame(thing, other.impact?.thing)))
      throw new Spoilt('tie');
  }
  return thing;
}

function amongThings(scene: Scene, ask: ChoiceAsk, budget: Budget): Choice {
  const moment = clearMomentOf(scene, ask, budget);
  const things = itemsOf(scene).filter((item) => blocks(item, moment.start));
  if (things.length < 2 || things.length > ACTIVITY_LIMITS.options) throw new Spoilt('options');
  const thing = struck(scene, ask, moment, budget);
  return {
    answer: things.findIndex((one) => isSame(one, thing)),
    time: moment.time,
    options: things.map(({ kind, index }) => ({ thing: { kind, index } })),
  };
}

function amongOptions(
  scene: Scene,
  ask: ChoiceAsk,
  options: readonly Option[],
  budget: Budget,
): Choice {
  const { of } = ask;
  const asksForHit = options.some(({ hits }) => hits !== undefined);
  const moment = of || asksForHit ? clearMomentOf(scene, ask, budget) : undefined;
  const thing = moment && asksForHit ? struck(scene, ask, moment, budget) : undefined;
  const value = moment && of ? measure(of, moment) : 0;
  const widths = options.map(({ min = -Infinity, max = Infinity }) => (max - min) / 4);
  const margin = moment && of ? Math.min(NEAR_BOUND * scaleOf(of, moment), ...widths) : 0;

  const isRight = ({ correct, hits, min, max }: Option, at: number): boolean =>
    (correct ?? (hits ?? min ?? max) !== undefined) &&
    (hits === undefined || (thing !== undefined && isSame(thing, withId(scene, hits)))) &&
    at >= (min ?? at) &&
    at <= (max ?? at);
  const isNearBound = (option: Option): boolean =>
    isRight(option, value - margin) !== isRight(option, value + margin);
  if (options.some(isNearBound)) throw new Spoilt('tie');
  const [right, ...others] = options.filter((option) => isRight(option, value));
  if (!right || others.length > 0) throw new Spoilt('options');
  return {
    answer: options.indexOf(right),
    time: moment?.time ?? 0,
    options: options.map(({ text, hint }) => ({
      text: fillText(text, scene),
      ...(hint !== undefined && { hint: fillText(hint, scene) }),
    })),
  };
}

export const solveChoice = (scene: Scene, ask: ChoiceAsk, budget: Budget): Choice =>
  ask.options ? amongOptions(scene, ask, ask.options, budget) : amongThings(scene, ask, budget);
