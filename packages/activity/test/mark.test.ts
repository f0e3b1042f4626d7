import { drawActivity, judgeResponse, scoreAnswers, type Ask, type Measure } from '@carom/activity';
import { vec } from '@carom/core';
import { describe, expect, it } from 'vitest';
import { at, circle, segment } from '../../core/test/support/shapes.ts';
import { body, sceneOf } from '../../core/test/support/worlds.ts';
import { activityOf, CARTS, drawn, SEEDS } from './support.ts';

describe('a number', () => {
  const judge = (of: Measure, response: number) =>
    judgeResponse(drawn(activityOf(CARTS, { kind: 'number', of })), response);

  it('is right within 1%, the edges included', () => {
    const verdicts = [1.979, 1.98, 2.02, 2.021].map((time) => judge('time', time).isRight);
    expect(verdicts).toEqual([false, true, true, false]);
  });

  it.each<[Measure, number, string | undefined]>([
    ['time', 7 / 3, 'centers'],
    ['time', 6.5 / 3, 'centers'],
    ['vx', 1.05, 'sign'],
    ['time', -2, 'negative'],
    ['time', -9, 'negative'],
    ['speed', -1.05, 'negative'],
    ['kineticEnergy', -(1.05 ** 2), 'negative'],
    ['vx', 0.3, 'mass'],
    ['vx', -1.5, 'restitution'],
    ['vx', 1.35, 'other-ball'],
    ['vx', 3, 'start'],
    ['vx', -1.07, 'close'],
    ['momentum', 1.05, 'mass'],
    ['kineticEnergy', 2.205, 'half'],
    ['vx', 99, undefined],
  ])('%s = %d is put down to %s', (of, response, slip) => {
    expect(judge(of, response)).toEqual({ isRight: false, slip });
  });

  it('takes a direction in any turn', () => {
    expect([180, -180, 540, 0].map((deg) => judge('directionDeg', deg).isRight)).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });
});

it('a place is right near the centre, and a ball put on the wall gets a hint', () => {
  const question = drawn(
    activityOf(sceneOf([body(0, 0, 1, 2, 2)], [segment(9, -20, 9, 20)]), { kind: 'place' }),
  );
  expect(judgeResponse(question, at(8.2, 7.7))).toEqual({ isRight: true });
  expect(judgeResponse(question, at(9, 9)).slip).toBe('centers');
  expect(judgeResponse(question, at(9, 8)).slip).toBe('contact-point');
  expect(() => judgeResponse(question, 8)).toThrow('response must be an object, but is 8');
});

describe('a goal', () => {
  const scene = sceneOf(
    [body(0, 0, 1, 0, -10)],
    [
      { ...segment(-30, 11, 60, 11), id: 'rail' },
      { ...circle(20, 0, 1), id: 'cup', sensor: 'absorb' },
    ],
  );
  const goal = (rest: Partial<Ask>) => ({ kind: 'goal', target: 'cup', ...rest }) as Ask;
  const missOf = (ask: Ask, deg: number) =>
    judgeResponse(drawn(activityOf(scene, ask)), vec.fromDeg(deg, 10)).miss;

  it('says why a shot fails', () => {
    expect([0, 45, 100].map((deg) => missOf(goal({}), deg))).toEqual([
      undefined,
      undefined,
      'missed',
    ]);
    expect([0, 45].map((deg) => missOf(goal({ via: ['rail'] }), deg))).toEqual(['via', undefined]);
    expect([0, 45].map((deg) => missOf(goal({ maxBounces: 0 }), deg))).toEqual([
      undefined,
      'bounces',
    ]);
  });

  it('is over once a miss has had time to leave the picture', () => {
    const view = { x: -10, y: -20, width: 40, height: 30 };
    const question = drawn(activityOf({ ...scene, view }, goal({})));
    expect(judgeResponse(question, at(-100, 0))).toEqual({
      isRight: false,
      miss: 'missed',
      time: 0.5,
    });
  });

  it('keeps the speed when only the direction is set', () => {
    const question = drawn(activityOf(scene, goal({ drag: 'direction' })));
    expect(judgeResponse(question, at(1000, 0)).time).toBeCloseTo(1.8, 9);
  });

  it('is not met by putting the ball in the target', () => {
    const question = drawn(activityOf(scene, goal({ drag: 'position' })));
    expect(judgeResponse(question, at(20, 0))).toMatchObject({ isRight: false, miss: 'overlap' });
    expect(judgeResponse(question, at(20, 5)).isRight).toBe(true);
  });

  it('comes with an answer that reaches it', () => {
    const vary = { 'obstacles.cup.center.x': { min: 10, max: 40, step: 1 } };
    for (const seed of SEEDS.slice(0, 15)) {
      const question = drawn(activityOf(scene, goal({ via: ['rail'] }), { vary }), seed);
      expect(judgeResponse(question, question.answer).isRight).toBe(true);
    }
  });
});

it('a score is marked from the answers, within the tries', () => {
  const [question] = activityOf(CARTS, { kind: 'number', of: 'time' }).questions;
  const questions = ['a', 'b', 'c', 'd', 'e'].map((id) => ({ ...question, id, points: 0.1 }));
  const activity = drawActivity(
    { activity: 1, title: '', questions, tries: 2, passMark: 20 } as never,
    's',
  );
  const score = scoreAnswers(activity, [
    { id: 'a', tries: 2, response: 2 },
    { id: 'b', tries: 3, response: 2 },
    { id: 'c', tries: 1, response: 5 },
    { id: 'd', tries: 1, response: at(0, 0) },
  ]);
  expect(score.marks.map(({ status }) => status)).toEqual([
    'right',
    'wrong',
    'open',
    'untried',
    'untried',
  ]);
  expect(score).toMatchObject({
    points: 0.1,
    outOf: 0.5,
    percent: 20,
    hasPassed: true,
    isComplete: false,
  });
});
