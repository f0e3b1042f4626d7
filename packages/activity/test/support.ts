import { readFileSync } from 'node:fs';
import {
  drawActivity,
  type Activity,
  type Ask,
  type DrawnQuestion,
  type Question,
} from '@carom/activity';
import type { Scene } from '@carom/core';
import { body, sceneOf } from '../../core/test/support/worlds.ts';

export const CARTS = sceneOf([body(0, 0, 0.5, 3, 0, 2), body(7, 0, 0.5, 0, 0, 6)], [], {
  restitution: 0.8,
});

export const activityOf = (scene: Scene, ask: Ask, rest: Partial<Question> = {}): Activity => ({
  activity: 1,
  title: 'Test',
  questions: [{ id: 'q', text: 'What happens?', scene, ask, ...rest }],
});

export const drawn = (activity: Activity, seed = 'a') =>
  drawActivity(activity, seed).questions[0] as DrawnQuestion;

export const SEEDS = Array.from({ length: 60 }, (_, index) => `student-${index}`);

export function errorOf(work: () => unknown) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown');
}

export const fixture = (name: string) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

/** One question of each kind. */
export const HOMEWORK: Activity = JSON.parse(fixture('activity-1.json'));
