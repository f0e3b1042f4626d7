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
  return { ...question, ...asKind(question, kind, { words, locale: 'en' }) };
}

test('a choice asks what is hit, or has options of its own if a whole class would hit the same', () => {
  const pair = [peg('left', 10, -2.4), peg('right', 10, 2.6)];
  expect(turned('choice', pair).ask).toEqual({ kind: 'choice' });
  for (const pegs of [[ASIDE, AHEAD], [AHEAD]]) {
    const choice = turned('choice', pegs);
    expect(choice.ask).toMatchObject({ of: 'time', options: expect.any(Array) });
    expect(problemOf(choice)).toBeNull();
  }
});

test('a goal is a zone that the ball is not aimed at already', () => {
  for (const pegs of [[ASIDE, AHEAD], [AHEAD]]) {
    const goal = turned('goal', pegs);
    expect(goal.ask).toMatchObject({ target: goal.scene.obstacles[pegs.length]?.id });
    expect(goal.scene.obstacles[pegs.length]).toMatchObject({ sensor: true });
    expect(problemOf(goal)).toBeNull();
  }
});
