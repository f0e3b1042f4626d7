import { vec, type Vec } from '@carom/core';
import { readNumber } from '@carom/react';
import { unitFor } from '../describe/amounts.ts';
import { degreesOf } from '../describe/outcome.ts';
import { subjectOf } from '../describe/picture.ts';
import type { DrawnQuestion, Response } from '../format/types.ts';
import { unitOf } from '../solve/measures.ts';
import { sentences } from '../words/index.ts';
import type { ActivityWords } from './use-words.ts';

/** The boxes that a response is typed in. A choice has none, and its one text is the option's index. */
export interface Boxes {
  readonly labels: readonly string[];
  readonly unit: string;
  /** Where the ball of a place or a goal starts out. */
  readonly start?: Vec;
  readonly toNumbers: (response: Response) => number[];
  readonly fromNumbers: (numbers: number[]) => Response;
}

const SINGLE = {
  toNumbers: (response: Response): number[] => [response as number],
  fromNumbers: ([value = 0]: number[]): Response => value,
};
const PAIR = {
  toNumbers: (response: Response): number[] => [(response as Vec).x, (response as Vec).y],
  fromNumbers: ([x = 0, y = 0]: number[]): Response => ({ x, y }),
};

export function boxesOf(question: DrawnQuestion, { say }: ActivityWords): Boxes {
  const { ask, scene } = question;
  const { center, velocity } = subjectOf(question);
  if (ask.kind === 'choice') return { ...SINGLE, labels: [], unit: '' };
  if (ask.kind === 'number')
    return { ...SINGLE, labels: [say('exercise.answer')], unit: unitOf(ask.of, scene) };
  if (ask.kind === 'place' || ask.drag === 'position')
    return { ...PAIR, labels: ['x', 'y'], unit: unitFor('length', scene), start: center };
  if (ask.drag !== 'direction')
    return { ...PAIR, labels: ['vx', 'vy'], unit: unitFor('speed', scene), start: velocity };
  return {
    labels: [say('activity.angle')],
    unit: '°',
    start: velocity,
    toNumbers: (response) => [degreesOf(response as Vec)],
    fromNumbers: ([deg = 0]) => vec.fromDeg(deg, vec.length(velocity)),
  };
}

export const textsOf = (boxes: Boxes, response: Response | undefined, digits = 12): string[] =>
  response === undefined
    ? ['']
    : boxes.toNumbers(response).map((value) => `${Number(value.toPrecision(digits))}`);

/** The response that was typed, or else what is wrong with the typing. */
export function readBoxes(
  { labels, unit, fromNumbers }: Boxes,
  texts: readonly string[],
  words: ActivityWords,
): Response | string {
  const { say, messages } = words;
  const numbers: number[] = [];
  for (const typed of texts) {
    const reading = readNumber(typed, {
      unit: unit || undefined,
      decimalSign: messages.decimalSign,
    });
    if (reading.problem === undefined) {
      numbers.push(reading.value);
      continue;
    }
    const { problem, text } = reading;
    if (problem === 'empty') return say(labels.length === 0 ? 'exercise.pick' : 'exercise.type');
    if (problem === 'unit' && unit) return say('exercise.unread.other-unit', { text, unit });
    return sentences(
      [
        say(`exercise.unread.${problem}`, { text }),
        problem === 'no-digits' ? say('exercise.type') : '',
      ],
      words,
    );
  }
  return fromNumbers(numbers);
}
