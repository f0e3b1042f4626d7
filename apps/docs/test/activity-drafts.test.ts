import type { ChoiceAsk, Question } from '@carom/activity';
import { BALL_ARC_SCENE } from '@carom/react';
import { expect, test } from 'vitest';
import { fixture } from '../../../packages/activity/test/support.ts';
import { resumeOf, solvedIn } from '../src/packed-lesson/resume.ts';
import {
  asKind,
  newQuestion,
  withAsk,
  withSource,
} from '../src/playground/activity/draft/kinds.ts';
import { changed, problemOf } from '../src/playground/activity/draft/questions.ts';
import { words as en } from '../src/playground/activity/words/en.ts';
import { words as zh } from '../src/playground/activity/words/zh.ts';

const text = { words: en, locale: 'en' };
const first = newQuestion(BALL_ARC_SCENE, [], text);
const choice = changed(first, asKind(first, 'choice', text), text);
const askOf = ({ ask }: Question) => ask as Required<ChoiceAsk>;
const optionsOf = (question: Question) => askOf(question).options.map((one) => one.text);
const withOption = (question: Question, change: object) => {
  const [one, ...rest] = askOf(question).options;
  return changed(
    question,
    { ask: { ...askOf(question), options: [{ text: '', ...one, ...change }, ...rest] } },
    text,
  );
};

test.each([text, { words: zh, locale: 'zh' }])(
  'each kind follows any other, worded and good, in $locale',
  (language) => {
    let question = newQuestion(BALL_ARC_SCENE, [], language);
    const texts = (['goal', 'choice', 'place', 'goal', 'number'] as const).map((kind) => {
      question = changed(question, asKind(question, kind, language), language);
      expect([question.ask.kind, problemOf(question)]).toEqual([kind, null]);
      return question.text;
    });
    expect(new Set(texts).size).toBe(3);
    expect(texts[0]).toMatch(
      /^Send the ball to zone B, by way of arc A, with at most 1 bounce|^让球依次经过圆弧 A/,
    );
  },
);

test('options follow their bounds and their quantity, until the teacher words one', () => {
  expect(optionsOf(choice).join()).toMatch(
    /^Less than (0\.\d+) s,Between \1 s and (0\.\d+) s,More than \2 s$/,
  );
  expect(optionsOf(withOption(choice, { max: 0.3 }))[0]).toBe('Less than 0.3 s');
  const ofVx = (from: Question) =>
    changed(from, withAsk(from, { ...askOf(from), of: 'vx' }, text), text);
  expect(ofVx(choice).text).toContain('x velocity');
  expect(optionsOf(ofVx(choice))[0]).toMatch(/^Less than −\d+$/);
  expect(problemOf(ofVx(choice))).toBeNull();

  const own = withOption(choice, { text: 'Soon' });
  expect(optionsOf(withOption(own, { max: 0.3 }))[0]).toBe('Soon');
  expect(optionsOf(ofVx(own))[0]).toBe('Soon');
  expect(optionsOf(changed(own, withSource(own, 'fixed', text), text))[0]).toBe('Soon');
  expect(optionsOf(withOption(choice, { text: '' }))[0]).toBe('');
});

test('options by what is hit start named, and ticked ones wait to be written', () => {
  const hits = changed(choice, withSource(choice, 'hits', text), text);
  expect([hits.text, ...optionsOf(hits), problemOf(hits)]).toEqual([
    'What does the ball hit first?',
    'It hits arc A',
    'It hits nothing',
    null,
  ]);
  const fixed = changed(hits, withSource(hits, 'fixed', text), text);
  expect([fixed.text, ...optionsOf(fixed)]).toEqual(['', '', '']);
  expect(problemOf(fixed)).toMatchObject({ code: 'empty' });
  expect(changed(fixed, asKind(fixed, 'place', text), text).text).toMatch(/^Where is/);
});

test("a packed lesson's resume data of version 1 opens, and is written alike", () => {
  const stored = fixture('lesson-resume-1.txt').trim();
  expect(solvedIn(stored)).toEqual(['fast-balls/time', 'fast-balls/gap']);
  expect(resumeOf(solvedIn(stored))).toBe(stored);
  expect([solvedIn(''), solvedIn(stored.replace('l1', 'l2'))]).toEqual([[], []]);
});
