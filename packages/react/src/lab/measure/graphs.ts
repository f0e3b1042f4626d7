import type { Scene } from '@carom/core';
import type { LabWords } from '../../words/lab/index.ts';
import { refuseSetting } from './refuse.ts';
import type { Probe } from './log.ts';
import type { Subject } from './meter.ts';
import { QUANTITY_NAMES } from './quantities.ts';

/** A quantity, of one subject or else of each ball. */
export interface Axis {
  readonly name: Probe['name'];
  readonly subject?: Subject;
}

export interface Graph {
  readonly y: Axis;
  readonly x: Axis;
}

export const AXIS_NAMES: readonly Probe['name'][] = ['time', ...QUANTITY_NAMES];
export const MOST_GRAPHS = 6;
const MOST_CURVES = 6;

function parseAxis(text: string, scene: Scene, words: LabWords): Axis {
  const [word = '', who] = text.split('@');
  const bare = word.replace(/-/g, '').toLowerCase();
  const name =
    AXIS_NAMES.find((known) => known.toLowerCase() === bare) ??
    refuseSetting(words, 'lab.noQuantity', { name: word, names: AXIS_NAMES.join(', ') });
  if (who === undefined) return { name };
  const named = scene.balls.findIndex(({ id }) => id === who);
  if (named < 0 && who === 'total') return { name, subject: who };
  const subject = /^\d+$/.test(who) ? Number(who) : named;
  if (!scene.balls[subject])
    refuseSetting(words, 'lab.noBall', { name: who, last: scene.balls.length - 1 });
  return { name, subject };
}

/** Reads `vx`, `vx@0`, `energy@total` or `y@cue:x`. */
export function parseGraph(text: string, scene: Scene, words: LabWords): Graph {
  const [y = '', x = 'time', ...rest] = text.split(':');
  if (rest.length > 0) refuseSetting(words, 'lab.graphForm');
  return { y: parseAxis(y, scene, words), x: parseAxis(x, scene, words) };
}

export function formatGraph({ y, x }: Graph): string {
  const word = ({ name, subject }: Axis): string =>
    subject === undefined ? name : `${name}@${subject}`;
  return x.name === 'time' ? word(y) : `${word(y)}:${word(x)}`;
}

/** The y and the x of each curve. An x that names no ball is of the curve's own. */
export function curvesOf({ y, x }: Graph, scene: Scene): [Probe, Probe][] {
  const subjects =
    y.subject === undefined ? [...scene.balls.slice(0, MOST_CURVES).keys()] : [y.subject];
  return subjects.map((subject) => [
    { name: y.name, subject },
    { name: x.name, subject: x.subject ?? subject },
  ]);
}
