import type { Scene, SceneBall } from '@carom/core';
import { blocks, isSame, itemsOf, withIdOn } from '../format/things.ts';
import type { DrawnQuestion, Option, Subject } from '../format/types.ts';
import { Budget } from '../solve/budget.ts';
import { orFlaw } from '../solve/flaw.ts';
import { momentOf } from '../solve/moment.ts';

const MOST_THINGS = 5;
// Where all of a class has one answer, the bounds lie this share of it to each side.
const APART = 0.25;

/** Three options whose round bounds part a class's numbers into thirds. */
export function boundedOptions(all: readonly DrawnQuestion[]): Option[] {
  const values = all.map(({ answer }) => answer as number).sort((a, b) => a - b);
  const [low = 0, high = 0] = [1, 2].map(
    (third) => values[Math.floor((third * values.length) / 3)],
  );
  const size = Math.max(Math.abs(low), Math.abs(high));
  const ends = high - low > 0.02 * size ? [low, high] : [low - APART * size, high + APART * size];
  const step = 10 ** Math.floor(Math.log10(((ends[1] ?? 0) - (ends[0] ?? 0)) / 2));
  const [min, max] = ends.map((end) => Number((Math.round(end / step) * step).toPrecision(12)) + 0);
  return [
    { text: '', max: min },
    { text: '', min, max },
    { text: '', min: max },
  ];
}

/** An option for what the ball hits, and for a few things that it might. A lone one is joined by one for no hit. */
export function hitOptions(scene: Scene, index: number, subject: Subject): [Scene, Option[]] {
  const things = itemsOf(scene).filter((item) => blocks(item, scene.balls[index] as SceneBall));
  const moment = orFlaw(() => momentOf(scene, subject, new Budget()));
  const hit = typeof moment === 'string' ? undefined : moment.impact?.thing;
  const place = things.findIndex((one) => isSame(one, hit));
  const first = Math.max(0, place - (place % MOST_THINGS));
  const from = Math.max(0, Math.min(first, things.length - MOST_THINGS));
  let named = scene;
  const options = things.slice(from, from + MOST_THINGS).map((thing): Option => {
    const [next, hits] = withIdOn(named, thing);
    named = next;
    return { text: '', hits };
  });
  while (options.length < 2) options.push({ text: '' });
  return [named, options];
}
