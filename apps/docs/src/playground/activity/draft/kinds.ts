import { namedThings, type Ask, type Question, type Thing } from '@carom/activity';
import type { Words } from '../words/en.ts';
import { ballOf, problemOf, withIdOn } from './questions.ts';

// Each costs a search for a shot, while the teacher waits.
const TARGETS_TRIED = 3;

function goalsOf(question: Question): Partial<Question>[] {
  const { scene } = question;
  const { ball } = question.ask;
  const others = namedThings(scene).filter((_, place) => place !== ballOf(question));
  if (others.length === 0) return [{ ask: { kind: 'goal', ball, target: '' } }];
  const isSensor = ({ kind, index }: Thing): boolean =>
    kind !== 'ball' && !!scene[`${kind}s`]?.[index]?.sensor;
  const things = [...others.filter(isSensor), ...others.filter((one) => !isSensor(one)).reverse()];
  return things.slice(0, TARGETS_TRIED).map((thing) => {
    const [named, target] = withIdOn(scene, thing);
    return { scene: named, ask: { kind: 'goal', ball, target } };
  });
}

function startsOf(question: Question, kind: Ask['kind'], words: Words): Partial<Question>[] {
  const { ask } = question;
  const { ball } = ask;
  const when = ask.kind === 'goal' ? undefined : ask.when;
  if (kind === 'number')
    return [{ ask: { kind, of: when === undefined ? 'time' : 'x', ball, when } }];
  if (kind === 'place') return [{ ask: { kind, ball, when } }];
  if (kind === 'goal') return goalsOf(question);
  const { yes, no } = words.firstOptions;
  const options = [{ text: yes, correct: true }, { text: no }];
  return [{ ask: { kind, ball } }, { ask: { kind, ball, options } }];
}

/** The change that makes a question of another kind: one that can be set, if a usual one can. */
export function asKind(question: Question, kind: Ask['kind'], words: Words): Partial<Question> {
  const starts = startsOf(question, kind, words);
  return starts.find((start) => !problemOf({ ...question, ...start })) ?? starts[0] ?? {};
}
