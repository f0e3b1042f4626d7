import {
  CaromError,
  fieldAt,
  isRecord,
  parseField,
  parseScene,
  withValue,
  type Scene,
} from '@carom/core';
import { checkedAsk } from './check-ask.ts';
import { checkCount, checkNotNewer, checkWhole, within } from './errors.ts';
import { ACTIVITY, ACTIVITY_VERSION, ANY, QUESTION, RANGE, record } from './fields.ts';
import { checkPieces } from './check-pieces.ts';
import { ACTIVITY_LIMITS as LIMITS } from './limits.ts';
import { fillText } from './text.ts';
import type { Activity, Question, Range } from './types.ts';

// Each scene has ids of its own, so scenes are masked here and checked one by one.
const WITHOUT_SCENES = record({
  ...ACTIVITY.fields,
  questions: {
    type: 'list',
    item: record({ ...QUESTION.fields, scene: ANY }),
    minItems: 1,
    maxItems: LIMITS.questions,
  },
});

const masked = (question: unknown): unknown =>
  isRecord(question) && question.scene !== undefined ? { ...question, scene: null } : question;

function checkedRange(given: unknown, path: string, scene: Scene): Range {
  const range = parseField(RANGE, given, path) as Range;
  const { min, max } = range;
  if (max < min) {
    throw new CaromError(
      'out-of-range',
      `${path}.max`,
      max,
      `${path}.max must be ${min} or more, but is ${max}`,
      { min },
    );
  }
  if (fieldAt(scene, path).type !== 'number') {
    throw new CaromError('wrong-type', path, given, `${path} is not a number, so it cannot vary`, {
      type: 'number',
    });
  }
  for (const end of [min, max]) withValue(scene, path, end);
  return range;
}

function checkedVary(given: unknown, scene: Scene): Record<string, Range> {
  if (!isRecord(given)) parseField(record({}), given, 'vary');
  const entries = Object.entries(given as object);
  checkCount(entries.length, LIMITS.ranges, 'vary');
  return Object.fromEntries(
    entries.map(([path, range]) => [path, within('vary', () => checkedRange(range, path, scene))]),
  );
}

function checkedQuestion(question: Question, givenScene: unknown): Question {
  const scene = within('scene', () => parseScene(givenScene));
  checkCount(scene.balls.length, LIMITS.balls, 'scene.balls');
  checkCount(scene.obstacles.length, LIMITS.walls, 'scene.obstacles');
  checkCount(scene.outlines?.length ?? 0, LIMITS.walls, 'scene.outlines');
  checkPieces(scene);
  const vary = question.vary === undefined ? undefined : checkedVary(question.vary, scene);
  // A number that the scene leaves out may still vary, and then the text may name it.
  const filled = Object.entries(vary ?? {}).reduce(
    (last, [path, { min }]) => withValue(last, path, min),
    scene,
  );
  within('text', () => fillText(question.text, filled));
  const ask = within('ask', () => checkedAsk(question.ask, filled));
  return { ...question, scene, ...(vary && { vary }), ask };
}

/** Checks that a value is well formed. Whether its questions have answers is for the draw to find. */
export function checkedActivity(value: unknown): Activity {
  if (!isRecord(value)) {
    const found = Array.isArray(value) ? 'a list' : String(value);
    throw new CaromError(
      'wrong-type',
      '',
      value,
      `An activity must be an object, but is ${found}`,
      { type: 'object' },
    );
  }
  checkNotNewer('activity', value.activity, ACTIVITY_VERSION);
  const given = Array.isArray(value.questions) ? (value.questions as unknown[]) : undefined;
  checkCount(given?.length ?? 0, LIMITS.questions, 'questions');
  const outline = { ...value, questions: given?.map(masked) ?? value.questions };
  const activity = parseField(WITHOUT_SCENES, outline, '', 'activity') as Activity;
  checkWhole(activity.tries, 'tries');
  const questions = activity.questions.map((question, index) =>
    within(`questions.${index}`, () =>
      checkedQuestion(question, (given as Question[])[index]?.scene),
    ),
  );
  return { ...activity, questions };
}
