import { isRightResponse, parseActivity, rangeAround, suggestQuestion } from '@carom/activity';
import type { Question, Suggestion } from '@carom/activity';
import type { Scene } from '@carom/core';
import { BALL_ARC_SCENE, LAB_SCENES, NEWTONS_CRADLE_SCENE } from '@carom/react';
import { describe, expect, it } from 'vitest';
import { at, segment } from '../../core/test/support/shapes.ts';
import { body, sceneOf } from '../../core/test/support/worlds.ts';
import { CARTS, drawn, SEEDS } from './support.ts';

const about = (scene: Scene): Question => ({
  id: 'q',
  text: 'Well?',
  scene,
  ask: { kind: 'number', of: 'time' },
});
const suggested = (question: Question, kind: Suggestion) =>
  suggestQuestion(question, kind) as Question;
const classOf = (question: Question, size = 24) =>
  SEEDS.slice(0, size).map((seed) =>
    drawn({ activity: 1, title: '', questions: [question] }, seed),
  );

/** The chance that one student's answer is right for another. */
function copying(question: Question, size?: number) {
  const all = classOf(question, size);
  const right = all.flatMap((one) =>
    all.filter((other) => other !== one && isRightResponse(other, one.answer)),
  );
  return right.length / (all.length * (all.length - 1));
}

describe.each<[string, Scene]>([
  ['a ball and an arc', BALL_ARC_SCENE],
  ['a cradle', NEWTONS_CRADLE_SCENE],
  ['carts', LAB_SCENES.carts],
  ['a loop', LAB_SCENES.loop],
  ['a drop', sceneOf([body(0, 0, 0.1)], [segment(-2, 3, 2, 3)], { gravity: at(0, 10) })],
  [
    'a lone ball',
    sceneOf([body(0, 0, 1, 5, 2)], [], { view: { x: -5, y: -10, width: 30, height: 20 } }),
  ],
])('%s', (_name, scene) => {
  it.each([
    ['number', 0.3],
    ['place', 0.35],
    ['choice', 0.85],
    ['bounds', 0.6],
  ] as const)('gives a %s whose answers differ by student', (kind, most) => {
    const question = suggested(about(scene), kind);
    expect(question.ask.kind).toBe(kind === 'bounds' ? 'choice' : kind);
    expect(copying(question)).toBeLessThan(most);
  });

  it('gives a goal that each student can reach, and takes its zone away again', () => {
    const goal = suggested(about(scene), 'goal');
    const all = classOf(goal, 5);
    expect(all.map((one) => isRightResponse(one, one.answer))).not.toContain(false);
    expect(new Set(all.map(({ values }) => JSON.stringify(values))).size).toBe(5);
    const place = suggested(goal, 'place');
    expect(place.scene.obstacles).toHaveLength(scene.obstacles.length);
    expect(place.vary).toEqual(suggested(about(scene), 'place').vary);
  });
});

it('asks for the place of an impact where that varies enough', () => {
  expect(suggested(about(BALL_ARC_SCENE), 'place').ask).toEqual({ kind: 'place' });
});

it('sets a goal that a copied shot mostly misses', () => {
  expect(copying(suggested(about(BALL_ARC_SCENE), 'goal'), 12)).toBeLessThan(0.45);
});

it("keeps an author's ranges, and replaces its own", () => {
  const vary = { 'balls.0.radius': { min: 8, max: 12, step: 1 } };
  for (const kind of ['place', 'choice', 'goal'] as const)
    expect(suggested({ ...about(BALL_ARC_SCENE), vary }, kind).vary).toMatchObject(vary);
  const number = suggested(about(BALL_ARC_SCENE), 'number');
  expect(suggested(number, 'place').vary).toHaveProperty(['balls.0.center.y']);
});

it('never starts a ball on the far side of a wall', () => {
  const lane = sceneOf(
    [body(0, 0, 1, 5, 0.1)],
    [segment(-9, 2, 30, 2), segment(-9, -2.5, 30, -2.5), segment(20, -9, 20, 9)],
  );
  for (const { scene } of classOf(suggested(about(lane), 'place'))) {
    expect(scene.balls[0]?.center.y).toBeLessThan(1);
    expect(scene.balls[0]?.center.y).toBeGreaterThan(-1.5);
  }
});

it('offers what is hit among a few of many things', () => {
  const walls = Array.from({ length: 40 }, (_, n) => segment(5, n - 22.5, 5, n - 22.4));
  const scene = sceneOf([body(0, -0.45, 0.2, 3, 0)], walls);
  const question = suggested({ ...about(scene), vary: {} }, 'hits');
  parseActivity({ activity: 1, title: '', questions: [question] });
  const [{ answer, options }] = classOf(question, 1) as [ReturnType<typeof drawn>];
  expect(options).toHaveLength(5);
  expect(question.ask).toHaveProperty(
    ['options', answer as number, 'hits'],
    question.scene.obstacles[22]?.id,
  );
});

it('finds nothing where nothing moves', () => {
  const still = about(sceneOf([body(0, 0, 1)], []));
  expect([suggestQuestion(still, 'place'), suggestQuestion(still, 'choice')]).toEqual([
    undefined,
    undefined,
  ]);
});

it('puts a range round a number, within its field', () => {
  expect(rangeAround(CARTS, 'balls.0.velocity.x')).toEqual({ min: 2.4, max: 3.6, step: 0.1 });
  expect(rangeAround({ ...CARTS, restitution: 1 }, 'restitution')).toEqual({
    min: 0.8,
    max: 1,
    step: 0.01,
  });
});
