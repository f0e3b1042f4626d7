import { vec, type Scene, type SceneBall } from '@carom/core';
import { ballIndex } from '../format/things.ts';
import type { Ask, Measure, Question, When } from '../format/types.ts';
import { viewOf } from '../format/view.ts';
import { goalsOf, withoutZone, type Start } from './goals.ts';
import { boundedOptions, hitOptions } from './options.ts';
import { usualRanges, type Ranges } from './ranges.ts';
import { copyingIn, Trial } from './trial.ts';

/** A kind of ask, or a choice among the author's options, judged by what is hit or by a quantity's bounds. */
export type Suggestion = Ask['kind'] | 'hits' | 'bounds';

// A question varies enough if a copied answer is right no more often than this.
const COPYING = { number: 0.2, place: 0.2, choice: 0.6, goal: 0.4 };
// A later ask is less natural, so it is tried only if an earlier one falls short by more than this.
const NEARLY = 0.15;
const DULL = 0.8;
const GOAL_CLASS = 5;

/** A round time by which the ball has gone a share of the picture's shorter side. */
function aWhile(scene: Scene, index: number, share: number): When {
  const { width, height } = viewOf(scene);
  const way = share * Math.min(width, height);
  const speed = vec.length((scene.balls[index] as SceneBall).velocity);
  const pull = scene.gravity ? vec.length(scene.gravity) : 0;
  const time = Math.min(way / speed, Math.sqrt((2 * way) / pull));
  return { time: time < 1000 ? Number(time.toPrecision(1)) : 1 };
}

/** The asks to try, those nearest to the present one first. */
function* startsOf(question: Question, wanted: Suggestion, index: number): Generator<Start> {
  const { scene, ask } = question;
  const { ball } = ask;
  const own = ask.kind === 'goal' ? undefined : ask.when;
  const atImpact = typeof own === 'object' && 'impact' in own ? own : undefined;
  if (wanted === 'goal') return yield* goalsOf(question, index);
  if (wanted === 'choice') return yield { scene, ask: { kind: 'choice', ball, when: atImpact } };
  if (wanted === 'hits') {
    const [named, options] = hitOptions(scene, index, { ball, when: atImpact });
    return yield { scene: named, ask: { kind: 'choice', ball, when: atImpact, options } };
  }
  const of = 'of' in ask ? ask.of : undefined;
  if (of && wanted !== 'place') yield { scene, ask: { kind: 'number', of, ball, when: own } };
  // The bounds of a choice follow its quantity, and never the other way round.
  if (of && ask.kind === 'choice' && wanted === 'bounds') return;
  for (const when of new Set([
    own,
    undefined,
    aWhile(scene, index, 0.5),
    aWhile(scene, index, 2),
  ])) {
    const measures: Measure[] =
      typeof when === 'object' && 'time' in when ? ['distance', 'speed'] : ['time', 'speed'];
    if (wanted === 'place') yield { scene, ask: { kind: 'place', ball, when } };
    else for (const one of measures) yield { scene, ask: { kind: 'number', of: one, ball, when } };
  }
}

interface Found {
  readonly question: Question;
  readonly copying: number;
}

function bestOf(question: Question, wanted: Suggestion, trial: Trial): Found | undefined {
  const index = ballIndex(question.scene, question.ask.ball);
  const usual = usualRanges(question.scene, index);
  const isUsual = (ranges: Ranges): boolean =>
    JSON.stringify(ranges) === JSON.stringify(question.vary);
  const own = question.vary && !usual.some(isUsual) ? question.vary : undefined;
  // The student sets the velocity, so only a start from another place calls for another shot.
  const moved = usual.filter((ranges) =>
    Object.keys(ranges).some((path) => path.startsWith(`balls.${index}.center`)),
  );
  const forGoals = [...moved.slice(0, 1), {}];
  let best: Found | undefined;
  for (const { needs, ...start } of startsOf(question, wanted, index)) {
    // Each goal costs a search for shots, so the first that can be set will do.
    if (best && wanted === 'goal') break;
    if (best && best.copying <= COPYING[best.question.ask.kind] + NEARLY) break;
    for (const ranges of own ? [own] : wanted === 'goal' ? forGoals : usual) {
      let tried: Question = { ...question, ...start, vary: { ...ranges, ...needs } };
      let all = trial.classOf(tried, wanted === 'goal' ? GOAL_CLASS : undefined);
      if (wanted === 'bounds' && tried.ask.kind === 'number' && all.length > 0) {
        tried = { ...tried, ask: { ...tried.ask, kind: 'choice', options: boundedOptions(all) } };
        all = trial.classOf(tried);
      }
      if (all.length === 0) continue;
      const copying = copyingIn(all);
      if (copying <= COPYING[tried.ask.kind]) return { question: tried, copying };
      if (!best || copying < best.copying) best = { question: tried, copying };
    }
  }
  return best;
}

/**
 * A question like this one, of another kind, whose answers differ over a class. It keeps the text, and
 * ranges that it did not suggest itself. Options come with no text, and a goal may add a zone to the
 * scene. Undefined if a short search finds none that can be set.
 *
 * @throws CaromError if the scene is not valid.
 */
export function suggestQuestion(given: Question, wanted: Suggestion): Question | undefined {
  const question = withoutZone(given);
  if (!question.scene.balls[ballIndex(question.scene, question.ask.ball)]) return undefined;
  const trial = new Trial();
  const found = bestOf(question, wanted, trial);
  // Where a whole class would hit the same thing, a quantity makes the better choice.
  const isDull = wanted === 'choice' && (!found || found.copying > DULL);
  return ((isDull && bestOf(question, 'bounds', trial)) || found)?.question;
}
