import { decodeScene, encodeScene, parseScene, SCENE_FIELDS, type Field } from '@carom/core';
import { expect, test } from 'vitest';
import { BALL_ARC_SCENE, createWords, describeError } from '../../src/index.ts';
import { attempt } from '../../src/attempt.ts';

const BALL = { center: { x: 0, y: 0 }, radius: 1, velocity: { x: 0, y: 0 } };
const PEG = { kind: 'circle', center: { x: 0, y: 0 }, radius: 1 };
const sceneWith = (fields: object) => ({ version: 2, balls: [], obstacles: [], ...fields });

function told(read: () => unknown, scene?: unknown) {
  const { error } = attempt(read);
  if (!error) throw new Error('It was accepted');
  return ['en', 'zh'].map((locale) => describeError(error, createWords({ locale }), scene));
}

test.each<[object, string, string]>([
  [
    { balls: [{ ...BALL, radius: -5 }] },
    'Ball 1: the radius must be 0 or more, but is −5.',
    '小球 1：半径必须不小于 0，现在却是 −5。',
  ],
  [
    { balls: [BALL, { ...BALL, label: 'cue', center: { x: 'far', y: 0 } }] },
    'Ball 2 (cue): the x of the centre must be a number, but is “far”.',
    '小球 2（cue）：中心的 x 必须是数字，现在却是“far”。',
  ],
  [
    { balls: [{ ...BALL, mas: 2 }] },
    'Ball 1: it has no setting called “mas”. Did you mean “mass”?',
    '小球 1：它没有名为“mas”的设置。是不是想写“mass”？',
  ],
  [
    { obstacles: [{ ...PEG, radius: undefined }] },
    'Circle 1: the radius is missing.',
    '圆 1：缺少半径。',
  ],
  [
    { obstacles: [{ ...PEG, kind: 'star' }] },
    'Obstacle 1: the kind must be “circle”, “arc” or “segment”, but is “star”.',
    '障碍物 1：类型必须是“circle”、“arc”或“segment”，现在却是“star”。',
  ],
  [
    { balls: [{ ...BALL, id: 'a' }], obstacles: [{ ...PEG, id: 'a' }] },
    'Circle 1: Ball 1 already has the id “a”.',
    '圆 1：id “a”已被小球 1 使用。',
  ],
  [
    { restitution: 2 },
    'The restitution must be from 0 to 1, but is 2.',
    '恢复系数必须在 0 到 1 之间，现在却是 2。',
  ],
  [
    { version: 9 },
    'This scene is of version 9, and needs a newer copy of Carom.',
    '这个场景的格式版本是 9，需要更新的 Carom 才能打开。',
  ],
])('a bad scene is told in a teacher’s words: %#', (fields, ...expected) => {
  const scene = sceneWith(fields);
  expect(told(() => parseScene(scene), scene)).toEqual(expected);
});

test('so are bad texts, links and path data', () => {
  const cut = encodeScene(BALL_ARC_SCENE).slice(0, -12);
  expect(told(() => decodeScene(cut))[1]).toBe('链接不完整，请复制整个链接。');
  expect(told(() => parseScene('{"version": 1,\n "balls": [}'))[1]).toMatch(
    /^第 2 行第 12 列：场景的写法有误/,
  );
  const path = sceneWith({ outlines: [{ kind: 'path', d: 'M 0 0 X' }] });
  expect(told(() => parseScene(path))[0]).toMatch(/^Outline 1: the path must be SVG path data/);
});

test('an error that is not about a scene keeps its message', () => {
  expect(describeError(new Error('Out of paper'), { locale: 'zh' })).toBe('Out of paper');
});

function keysOf(field: Field): string[] {
  if (field.type === 'list') return keysOf(field.item);
  if (field.type === 'kinds') return Object.values(field.kinds).flatMap(keysOf);
  if (field.type !== 'record') return [];
  return Object.entries(field.fields).flatMap(([key, child]) => [key, ...keysOf(child)]);
}

test('every field of the format has a name in words', () => {
  const { messages } = createWords();
  const unnamed = new Set(keysOf(SCENE_FIELDS).filter((key) => !(`field.${key}` in messages)));
  expect([...unnamed].sort()).toEqual(['id', 'x', 'y']);
});
