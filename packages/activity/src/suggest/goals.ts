import { vec, withValue, type Scene, type SceneBall, type Vec } from '@carom/core';
import { itemsOf, withId, withIdOn } from '../format/things.ts';
import type { GoalAsk, Question, Thing } from '../format/types.ts';
import { viewOf } from '../format/view.ts';
import { Budget } from '../solve/budget.ts';
import { orFlaw } from '../solve/flaw.ts';
import { momentOf } from '../solve/moment.ts';
import { withShot } from '../solve/shot.ts';
import { rangeOver, type Ranges } from './ranges.ts';

/** A scene and an ask, with the ranges that they need beside the author's. */
export type Start = Pick<Question, 'scene' | 'ask'> & { readonly needs?: Ranges };

const ZONE = 'goal-zone';
const TURNS_DEG = [12, -12, 25, -25, 50, -50, 90, -90, 180];
// Of the picture's shorter side: how far the zone is along the shot, and its least radius.
const [FLIGHT, ZONE_SIZE] = [0.35, 0.05];
const EVENTS_A_SHOT = 3000;
const MOST_TARGETS = 2;

/** The question without the zone that a suggested goal gave its scene. */
export function withoutZone(question: Question): Question {
  const { scene, vary, text } = question;
  const path = `obstacles.${scene.obstacles.length - 1}.`;
  if (scene.obstacles.at(-1)?.id !== ZONE || text.includes(`{${path}`)) return question;
  const ranges = Object.entries(vary ?? {}).filter(([one]) => !one.startsWith(path));
  return {
    ...question,
    scene: withValue(scene, 'obstacles', scene.obstacles.slice(0, -1)),
    // A goal that varied only its zone leaves the ranges to be suggested again.
    vary: ranges.length > 0 ? Object.fromEntries(ranges) : undefined,
  };
}

/** Where a shot is after a short flight, which for a bank shot starts at its first impact. */
function landing(
  scene: Scene,
  ball: number,
  reach: number,
  isBank: boolean,
): { at: Vec; via?: Thing; bounces: number } {
  const budget = new Budget(EVENTS_A_SHOT);
  const bounce = isBank ? momentOf(scene, { ball }, budget) : undefined;
  const { velocity } = bounce?.ball ?? (scene.balls[ball] as SceneBall);
  const time = (bounce?.time ?? 0) + reach / (vec.length(velocity) || Infinity);
  const end = momentOf(scene, { ball, when: { time } }, budget);
  return { at: end.ball.center, via: bounce?.impact?.thing, bounces: end.impacts.length };
}

/** Goals that add a zone where another shot than the scene's own would go. */
function* zoneGoals(
  scene: Scene,
  index: number,
  goal: GoalAsk,
  isBank: boolean,
  flight: number,
): Generator<Start> {
  const ball = scene.balls[index] as SceneBall;
  const view = viewOf(scene);
  const side = Math.min(view.width, view.height);
  const radius = Number(
    Math.max(Math.min(ball.radius, side / 10), ZONE_SIZE * side * Math.sign(flight)).toPrecision(1),
  );
  const aim = vec.length(ball.velocity) > 0 ? ball.velocity : { x: side, y: 0 };
  const reach = Math.max(flight * side, 2.5 * radius + ball.radius);
  for (const turnDeg of TURNS_DEG) {
    const shot = withShot(scene, goal, vec.rotate(aim, turnDeg));
    const found = orFlaw(() => landing(shot, index, reach, isBank));
    if (typeof found === 'string') continue;
    const { at, via, bounces } = found;
    if (bounces > Number(isBank)) continue;
    // A glance off one ball of a crowd is luck.
    if (via?.kind === 'ball' && scene.balls.length > 2) continue;
    const isInView =
      Math.abs(at.x - view.x - view.width / 2) < view.width / 2 - radius &&
      Math.abs(at.y - view.y - view.height / 2) < view.height / 2 - radius;
    if (!isInView || vec.distance(at, ball.center) < 2 * radius + ball.radius) continue;
    const [x, y] = [
      rangeOver(at.x - radius, at.x + radius),
      rangeOver(at.y - radius, at.y + radius),
    ];
    const middle = (value: number): number =>
      Number((Math.round(value / x.step) * x.step).toPrecision(12));
    const zone = {
      kind: 'circle',
      center: { x: middle(at.x), y: middle(at.y) },
      radius,
      id: ZONE,
      sensor: true,
    };
    const [named, ...ids] = via ? withIdOn(scene, via) : [scene];
    const path = `obstacles.${scene.obstacles.length}.center`;
    yield {
      scene: withValue(named, 'obstacles', [...named.obstacles, zone]),
      ask: { ...goal, target: ZONE, maxBounces: ids.length, ...(via && { via: ids }) },
      needs: { [`${path}.x`]: x, [`${path}.y`]: y },
    };
  }
}

/** Goals to try, the best first: the scene's own sensors, a bank shot into a new zone, a straight shot, a short one. */
export function* goalsOf({ scene, ask: { ball } }: Question, index: number): Generator<Start> {
  const goal: GoalAsk = { kind: 'goal', ball, target: '' };
  const sensors = itemsOf(scene).filter(({ fields }) => fields.sensor);
  for (const sensor of sensors.slice(0, MOST_TARGETS)) {
    const [named, target] = withIdOn(scene, sensor);
    yield { scene: named, ask: { ...goal, target } };
  }
  if (withId(scene, ZONE)) return;
  yield* zoneGoals(scene, index, goal, true, FLIGHT);
  yield* zoneGoals(scene, index, goal, false, FLIGHT);
  yield* zoneGoals(scene, index, goal, false, 0);
}
