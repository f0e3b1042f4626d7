import type { Ask, Question } from '@carom/activity';
import { parseScene } from '@carom/core';
import { expect, test } from 'vitest';
import { asKind } from '../src/playground/activity/draft/kinds.ts';
import { problemOf } from '../src/playground/activity/draft/questions.ts';
import { words } from '../src/playground/activity/words/en.ts';

const peg = (id: string, x: number, y: number) => ({
  kind: 'circle',
  id,
  center: { x, y },
  radius: 2,
});
const [ASIDE, AHEAD] = [peg('aside', 0, 10), peg('ahead', 10, 0)];

function turned(kind: Ask['kind'], obstacles: object[]): Question {
  const balls = [{ center: { x: 0, y: 0 }, radius: 1, velocity: { x: 5, y: 0 } }];
  const scene = parseScene({ version: 1, balls, obstacles });
  const question: Question = { id: 'q', text: '?', scene, ask: { kind: 'number', of: 'time' } };
  return { ...question, ...asKind(question, kind, words) };
}

test('a choice asks what is hit, or with only one thing to hit has options of its own', () => {
  expect(turned('choice', [ASIDE, AHEAD]).ask).toEqual({ kind: 'choice' });
  expect(problemOf(turned('choice', [AHEAD]))).toBeNull();
});

test('a goal passes over a target that the ball is already aimed at', () => {
  const goal = turned('goal', [ASIDE, AHEAD]);
  expect(goal.ask).toMatchObject({ target: 'aside' });
  expect(problemOf(goal)).toBeNull();
  expect(turned('goal', [AHEAD]).ask).toMatchObject({ kind: 'goal', target: 'ahead' });
});
