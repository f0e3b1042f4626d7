import { drawActivity, parseActivity, type Ask, type Measure } from '@carom/activity';
import type { Scene, Vec } from '@carom/core';
import { describe, expect, it } from 'vitest';
import { at, circle, segment } from '../../core/test/support/shapes.ts';
import { body, sceneOf } from '../../core/test/support/worlds.ts';
import { activityOf, CARTS, drawn, errorOf, SEEDS } from './support.ts';

const answerTo = (scene: Scene, ask: Ask) => drawn(activityOf(scene, ask)).answer;
const DROP = sceneOf([body(0, 0, 1)], [segment(-9, 6, 9, 6)], {
  gravity: at(0, 10),
  restitution: 0.5,
});
const VARY = {
  'balls.0.mass': { min: 0.5, max: 8, step: 0.1 },
  'balls.0.velocity.x': { min: -2, max: 5, step: 0.25 },
};

describe('answers', () => {
  // After the impact the carts move at −1.05 and 1.35.
  it.each<[Measure, number]>([
    ['time', 2],
    ['x', 6],
    ['distance', 6],
    ['vx', -1.05],
    ['speed', 1.05],
    ['momentum', 2.1],
    ['momentumX', -2.1],
    ['impulse', 8.1],
    ['kineticEnergy', 1.05 ** 2],
    ['totalMomentumX', 6],
    ['totalEnergyLost', (1.5 * 9 * (1 - 0.8 ** 2)) / 2],
  ])('gives %s just after the first impact', (of, expected) => {
    expect(answerTo(CARTS, { kind: 'number', of })).toBeCloseTo(expected, 9);
  });

  it('follows the ball and the moment that are asked for', () => {
    expect(answerTo(CARTS, { kind: 'number', of: 'vx', ball: 1 })).toBeCloseTo(1.35, 9);
    expect(answerTo(DROP, { kind: 'number', of: 'time', when: { impact: 3 } })).toBeCloseTo(2.5, 9);
    expect(answerTo(DROP, { kind: 'number', of: 'vy', when: { time: 1.2 } })).toBeCloseTo(-3, 9);
    const puck = sceneOf([body(0, 0, 1, 6, 0)], [], { table: { sliding: 2 } });
    expect(answerTo(puck, { kind: 'number', of: 'time', when: 'rest' })).toBeCloseTo(3, 9);
    expect((answerTo(puck, { kind: 'place', when: 'rest' }) as Vec).x).toBeCloseTo(9, 9);
  });

  it('keeps track of a ball when a pocket takes an earlier one', () => {
    const pocket = { ...circle(0, 5, 1), sensor: 'absorb' } as const;
    const scene = sceneOf(
      [body(0, 0, 1, 0, 9), body(10, 0, 1, 2, 0)],
      [pocket, segment(15, -5, 15, 5)],
    );
    expect(answerTo(scene, { kind: 'number', of: 'time', ball: 1 })).toBeCloseTo(2, 9);
  });

  it("picks the author's option whose bounds hold", () => {
    const options = [
      { text: 'On', min: 0 },
      { text: 'Back, at {balls.0.mass} kg', max: 0 },
    ];
    const activity = activityOf(CARTS, { kind: 'choice', of: 'vx', options }, { vary: VARY });
    for (const seed of SEEDS) {
      const { answer, values, options: shown, tries } = drawn(activity, seed);
      const mass = values['balls.0.mass'] ?? NaN;
      expect(answer).toBe(mass > 0.8 * 6 ? 0 : 1);
      expect(shown[1]).toEqual({ text: `Back, at ${mass} kg` });
      expect(tries).toBe(1);
    }
  });
});

describe('draws', () => {
  const activity = activityOf(
    CARTS,
    { kind: 'number', of: 'vx' },
    { vary: VARY, text: '{balls.0.mass} kg' },
  );

  it('stay on the steps, differ by student, and skip what has no impact or no answer', () => {
    const all = SEEDS.map((seed) => drawn(activity, seed));
    for (const { scene, text, answer } of all) {
      const [mass, speed] = [scene.balls[0]?.mass ?? NaN, scene.balls[0]?.velocity.x ?? NaN];
      expect(text).toMatch(/^\d(\.\d)? kg$/);
      expect(text).toBe(`${mass} kg`);
      expect(speed).toBeGreaterThan(0);
      expect(answer).toBeCloseTo((speed * (mass - 4.8)) / (mass + 6), 9);
      expect(Math.abs(answer as number)).toBeGreaterThan(0.01 * speed);
    }
    expect(new Set(all.map(({ answer }) => answer)).size).toBeGreaterThan(50);
  });

  it('are the same in every release', () => {
    expect(['', 'ada', '学生 7'].map((seed) => drawn(activity, seed).values))
      .toMatchInlineSnapshot(`
      [
        {
          "balls.0.mass": 3.5,
          "balls.0.velocity.x": 4.75,
        },
        {
          "balls.0.mass": 1.9,
          "balls.0.velocity.x": 4.25,
        },
        {
          "balls.0.mass": 6.4,
          "balls.0.velocity.x": 1.25,
        },
      ]
    `);
  });

  it('do not change when other questions come, or the ranges are reordered', () => {
    const [question] = activity.questions as [(typeof activity.questions)[0]];
    const vary = Object.fromEntries(Object.entries(VARY).reverse());
    const questions = [
      { ...question, id: 'new' },
      { ...question, vary },
    ];
    expect(drawActivity({ ...activity, questions }, 'a').questions[1]).toEqual(drawn(activity));
  });

  it('skip overlapped starts and near ties', () => {
    const scene = sceneOf(
      [body(0, 0, 1, 3, 3)],
      [segment(10, -99, 10, 99), segment(-99, 10, 99, 10)],
    );
    const vary = { 'balls.0.center.x': { min: -0.2, max: 0.2, step: 0.01 } };
    const inside = { 'balls.0.center.x': { min: 8, max: 10, step: 0.1 } };
    for (const seed of SEEDS) {
      const { scene: own, answer } = drawn(activityOf(scene, { kind: 'choice' }, { vary }), seed);
      const x = own.balls[0]?.center.x ?? NaN;
      expect(Math.abs(x)).toBeGreaterThanOrEqual(0.08);
      expect(answer).toBe(x > 0 ? 0 : 1);
      const near = drawn(activityOf(scene, { kind: 'number', of: 'x' }, { vary: inside }), seed);
      expect(near.scene.balls[0]?.center.x).toBeLessThanOrEqual(9);
    }
  });

  const wall = segment(9, -5, 9, 5);
  const rattling = sceneOf([body(0, 0, 1, 1e6, 0)], [wall, segment(-9, -5, -9, 5)]);
  const scattering = sceneOf(
    [body(-5, 1, 1, 9, 4)],
    [{ kind: 'arc', center: at(0, 0), radius: 9, startDeg: 0, endDeg: 360 }, circle(2, 0, 4)],
  );
  const walledOff = sceneOf(
    [body(0, 0, 1, 5, 0)],
    [
      { kind: 'arc', center: at(0, 0), radius: 5, startDeg: 0, endDeg: 360 },
      { ...circle(20, 0, 1), id: 'cup', sensor: true },
    ],
  );
  // The rattling ball ends each call to the world early, which must not make the pile's steps free.
  const piled = sceneOf(
    [
      body(-20, 0, 1, 4000, 0),
      ...Array.from({ length: 60 }, (_, n) =>
        body(1 + (n % 6) * 2.1 + n / 300, 4 - 2.1 * Math.floor(n / 6), 1),
      ),
    ],
    [
      segment(-1, 5, 14, 5),
      segment(-1, 5, -1, -30),
      segment(14, 5, 14, -30),
      { ...segment(-30, -9, -30, 99), restitution: 1 },
      { ...segment(-10, -9, -10, 99), restitution: 1 },
    ],
    { gravity: at(0, 10), restitution: 0.2 },
  );
  it('refuse outlines of too many pieces, before the rest are fitted', () => {
    const outlines = Array.from(
      { length: 2000 },
      (_, n) => ({ kind: 'ellipse', center: at(9 + 3 * n, 0), radiusX: 1, radiusY: 0.5 }) as const,
    );
    const error = errorOf(() =>
      parseActivity(activityOf({ ...CARTS, version: 2, outlines }, { kind: 'place' })),
    );
    expect(error).toMatchObject({ code: 'too-large', path: 'questions.0.scene.outlines' });
    expect((error as { value: number }).value).toBeLessThan(16_000);
  });

  it.each<[string, Scene, Ask]>([
    ['too-long', piled, { kind: 'number', of: 'y', when: { time: 4 } }],
    ['no-impact', sceneOf([body(0, 0, 1, -1, 0)], [wall]), { kind: 'place' }],
    ['overlap', sceneOf([body(8.5, 0, 1, 1, 0)], [wall]), { kind: 'number', of: 'vx' }],
    ['zero', CARTS, { kind: 'number', of: 'vy' }],
    ['no-rest', CARTS, { kind: 'number', of: 'x', when: 'rest' }],
    ['tie', CARTS, { kind: 'number', of: 'vx', when: { time: 2 } }],
    ['options', CARTS, { kind: 'choice', options: [{ text: 'a' }, { text: 'b' }] }],
    ['too-long', rattling, { kind: 'number', of: 'x', when: { time: 3600 } }],
    ['chaotic', scattering, { kind: 'place', when: { time: 300 } }],
    [
      'solved',
      sceneOf([body(0, 0, 1, 5, 0)], [{ ...circle(0, 0, 3), id: 'cup', sensor: true }]),
      { kind: 'goal', target: 'cup' },
    ],
    ['unreachable', walledOff, { kind: 'goal', target: 'cup' }],
  ])('refuse by name a question that is always spoilt: %s', (flaw, scene, ask) => {
    const error = errorOf(() => parseActivity(activityOf(scene, ask, { id: 'tricky' })));
    expect(error).toMatchObject({ name: 'CaromError', path: 'questions.0', value: 'tricky', flaw });
    expect(String(error)).toContain('"tricky"');
  });
});
