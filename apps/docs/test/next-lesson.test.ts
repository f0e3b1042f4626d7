import { expect, test } from 'vitest';
import { outline } from '../config/outline.ts';
import { nextLesson } from '../src/course/next-lesson.ts';

const LESSONS = outline();
const allOf = (...numbers: number[]) =>
  numbers.flatMap((number) => LESSONS[number - 1]?.exercises ?? []);
const last = LESSONS.length;

test.each([
  ['has not begun', [], 1],
  ['began at lesson 11', ['many-balls/second'], 11],
  ['skipped an exercise, and went on', ['vectors/aim', ...allOf(2, 10)], 11],
  ['went back', [...allOf(10), 'overlap/depth'], 3],
  ['has since solved an exercise of another site', ['walls/time', 'elsewhere/one'], 7],
  ['has finished the last lesson', allOf(1, last), 2],
  ['has solved everything', LESSONS.flatMap(({ exercises }) => exercises), undefined],
])('a reader who %s goes on at the right lesson', (_, solved, number) => {
  expect(nextLesson(LESSONS, solved)?.number).toBe(number);
});
