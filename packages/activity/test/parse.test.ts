import { fillText, parseActivity, splitText } from '@carom/activity';
import { describe, expect, it } from 'vitest';
import { activityOf, CARTS, errorOf } from './support.ts';

const GOOD = activityOf(CARTS, { kind: 'number', of: 'vx' });
const [QUESTION] = GOOD.questions;
const withQuestion = (change: object) => ({ ...GOOD, questions: [{ ...QUESTION, ...change }] });
const withAsk = (change: object) => withQuestion({ ask: { ...QUESTION?.ask, ...change } });
const range = (min: number, max: number, step = 1) => ({ min, max, step });

describe('parseActivity', () => {
  it('reads text as people paste it, and adds no defaults', () => {
    const text = `\ufeff\`\`\`js
      const homework = { // for Monday
        activity: "1", title: 'Test', questions: [{ id: 'q', text: "What happens?",
        scene: ${JSON.stringify(CARTS)}, ask: { kind: 'Number', of: 'VX', }, }] };
      \`\`\``;
    expect(parseActivity(text)).toEqual(GOOD);
  });

  it('reads a measure, a range and a moment in quotes', () => {
    const vary = { 'balls.0.mass': { min: '1', max: '2', step: '0.5' } };
    const ask = { kind: 'number', of: 'kineticEnergy', ball: '1', when: { impact: '1' } };
    expect(parseActivity(JSON.stringify(withQuestion({ vary, ask }))).questions[0]).toMatchObject({
      vary: { 'balls.0.mass': range(1, 2, 0.5) },
      ask: { of: 'kineticEnergy', ball: 1, when: { impact: 1 } },
    });
  });

  it('lets two scenes use the same ids, but not two questions', () => {
    const scene = { ...CARTS, balls: CARTS.balls.map((ball, i) => ({ ...ball, id: `b${i}` })) };
    const twice = (id: string) => ({
      ...GOOD,
      questions: [
        { ...QUESTION, scene },
        { ...QUESTION, scene, id },
      ],
    });
    expect(parseActivity(twice('b0')).questions).toHaveLength(2);
    expect(errorOf(() => parseActivity(twice('q')))).toMatchObject({
      code: 'duplicate-key',
      path: 'questions.1.id',
    });
  });

  it.each<[unknown, string, string]>([
    [null, 'wrong-type', ''],
    [{ ...GOOD, activity: 2, later: true }, 'newer-version', 'activity'],
    [{ ...GOOD, titel: '' }, 'unknown-key', 'titel'],
    [{ ...GOOD, tries: 1.5 }, 'out-of-range', 'tries'],
    [{ ...GOOD, passMark: 101 }, 'out-of-range', 'passMark'],
    [{ ...GOOD, questions: [] }, 'out-of-range', 'questions'],
    [{ ...GOOD, questions: Array.from({ length: 51 }, () => QUESTION) }, 'too-large', 'questions'],
    [withQuestion({ scene: undefined }), 'missing-key', 'questions.0.scene'],
    [
      withQuestion({ scene: { ...CARTS, restitution: 2 } }),
      'out-of-range',
      'questions.0.scene.restitution',
    ],
    [
      withQuestion({ text: 'Is {balls.0.mas} heavy?' }),
      'unknown-key',
      'questions.0.text.balls.0.mas',
    ],
    [
      withQuestion({ vary: { 'balls.5.mass': range(1, 2) } }),
      'out-of-range',
      'questions.0.vary.balls.5',
    ],
    [
      withQuestion({ vary: { 'balls.0.mass': range(0, 2) } }),
      'out-of-range',
      'questions.0.vary.balls.0.mass',
    ],
    [
      withQuestion({ vary: { 'balls.0.mass': range(3, 2) } }),
      'out-of-range',
      'questions.0.vary.balls.0.mass.max',
    ],
    [
      withQuestion({ vary: { 'balls.0.mass': range(1, 2, 0) } }),
      'out-of-range',
      'questions.0.vary.balls.0.mass.step',
    ],
    [
      withQuestion({ vary: { 'balls.0.center': range(1, 2) } }),
      'wrong-type',
      'questions.0.vary.balls.0.center',
    ],
    [withAsk({ kind: 'numbr' }), 'unknown-kind', 'questions.0.ask.kind'],
    [withAsk({ of: 'sped' }), 'out-of-range', 'questions.0.ask.of'],
    [withAsk({ ball: 2 }), 'out-of-range', 'questions.0.ask.ball'],
    [withAsk({ ball: 'cue' }), 'out-of-range', 'questions.0.ask.ball'],
    [withAsk({ when: { impact: 0 } }), 'out-of-range', 'questions.0.ask.when.impact'],
    [withAsk({ when: { time: 1e9 } }), 'out-of-range', 'questions.0.ask.when.time'],
    [withAsk({ when: {} }), 'wrong-type', 'questions.0.ask.when'],
    [
      withQuestion({ ask: { kind: 'goal', target: 'cup' } }),
      'out-of-range',
      'questions.0.ask.target',
    ],
  ])('names the field at fault: case %#', (input, code, path) => {
    expect(errorOf(() => parseActivity(input))).toMatchObject({ name: 'CaromError', code, path });
  });

  it('gives the line of a fault inside a scene', () => {
    const text = JSON.stringify(withQuestion({ scene: { ...CARTS, restitution: 2 } }), null, 1);
    const line = text.split('\n').findIndex((one) => one.includes('"restitution"')) + 1;
    expect(() => parseActivity(text)).toThrow(
      new RegExp(`^Line ${line}, .*questions.0.scene.restitution must be from 0 to 1, but is 2`),
    );
  });
});

describe("a question's text", () => {
  it.each([
    ['{balls.0.mass} kg at e = {restitution}', '2 kg at e = 0.8'],
    [String.raw`$\frac{balls.0.mass}{balls.1.mass}$`, String.raw`$\frac{2}{6}$`],
    [String.raw`$\frac{{balls.0.mass}}{m}$`, String.raw`$\frac{2}{m}$`],
    [
      String.raw`$F_{friction} + \text{friction} + \sqrt{restitution}$`,
      String.raw`$F_{friction} + \text{friction} + \sqrt{0.8}$`,
    ],
    ['{a} {1.5} {constructor} {title}', '{a} {1.5} {constructor} {title}'],
  ])('fills %s', (text, filled) => expect(fillText(text, CARTS)).toBe(filled));

  it('tells TeX from prices', () => {
    expect(splitText(String.raw`Pay $5 or $6, \$7: $v^2$`)).toEqual([
      { text: 'Pay $5 or $6, $7: ', isTex: false },
      { text: 'v^2', isTex: true },
    ]);
  });
});
