import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseScene } from '@carom/core';
import { Exercise, judgeExercise, LocaleProvider } from '@carom/react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../config/languages.ts';
import { outline } from '../config/outline.ts';
import { SITE_DIR } from '../config/paths.ts';

import { SOLUTIONS } from './all-solutions.ts';
import { exerciseAt, exercisesIn } from './exercises-of.ts';

const CHINESE = /\p{Script=Han}/u;

describe.each(outline().map((lesson) => [lesson.name, lesson.exercises] as const))(
  '%s',
  (lesson, ids) => {
    const names = ids.map((id) => id.slice(lesson.length + 1));
    const exerciseOf = (name: string) => exerciseAt(`${lesson}/${name}`);
    const solutionOf = (name: string) =>
      SOLUTIONS[lesson]?.exercises[name] ??
      expect.fail(`test/lessons/${lesson}.ts does not solve "${name}"`);

    test('has a card, three figures and three exercises, all on the page and all with solutions', async () => {
      expect(existsSync(join(SITE_DIR, 'src/lessons', lesson, 'card.ts'))).toBe(true);
      expect(SOLUTIONS[lesson]?.figures.length).toBeGreaterThanOrEqual(3);
      expect(names.length).toBeGreaterThanOrEqual(3);
      expect(Object.keys(await exercisesIn(lesson)).toSorted()).toEqual(names.toSorted());
      expect(Object.keys(SOLUTIONS[lesson]?.exercises ?? {}).toSorted()).toEqual(names.toSorted());
    });

    describe.each(names)('exercise %s', (name) => {
      test('has a figure whose scene the playground can open, or no figure', async () => {
        const exercise = (await exerciseOf(name))('en');
        const scene = exercise.kind === 'drag' ? exercise.scene(exercise.answer) : exercise.scene;
        expect(scene === undefined).toBe(exercise.figure === undefined);
        if (!scene) return;
        const { balls, obstacles } = parseScene(scene);
        expect(balls.length + obstacles.length).toBeGreaterThan(0);
        expect(exercise.play?.(scene).at(1).balls).not.toEqual(balls);
      });

      test.each(LANGUAGES)('is solved by the right answer, in %s', async (language) => {
        const exercise = (await exerciseOf(name))(language);
        for (const given of [solutionOf(name).right, exercise.answer]) {
          expect(judgeExercise(exercise, given)).toEqual({ verdict: 'right' });
        }
        const opening = exercise.kind === 'drag' ? exercise.defaultValue : '';
        expect(judgeExercise(exercise, opening).verdict).not.toBe('right');
      });

      test.each(LANGUAGES)('gives each mistake its hint, in %s', async (language) => {
        const exercise = (await exerciseOf(name))(language);
        const { wrong } = solutionOf(name);
        const hinting = (hint: RegExp) => ({
          verdict: 'wrong',
          hint: expect.stringMatching(language === 'en' ? hint : CHINESE),
        });
        expect(wrong.length).toBeGreaterThan(0);
        for (const [given, hint] of wrong)
          expect(judgeExercise(exercise, given)).toEqual(hinting(hint));

        // No listed mistake may hide behind the answer, or behind another mistake.
        const listed =
          exercise.kind === 'number'
            ? (exercise.mistakes ?? [])
            : exercise.kind === 'predict'
              ? exercise.choices.filter(({ value }) => value !== exercise.answer)
              : [];
        for (const { value, hint } of listed) {
          expect(hint).toBeTruthy();
          expect(judgeExercise(exercise, value)).toEqual({ verdict: 'wrong', hint });
        }
      });

      test.each(LANGUAGES)(
        'draws on a server, before and after the reveal, in %s',
        async (locale) => {
          const exercise = (await exerciseOf(name))(locale);
          const revealed = exercise.figure?.({
            revealed: true,
            value: exercise.answer,
            onChange: () => {},
          });
          const html = renderToStaticMarkup(
            createElement(LocaleProvider, { locale }, createElement(Exercise, exercise), revealed),
          );
          expect(html).not.toMatch(/role="alert"|NaN|undefined/);
          expect(exercise.explanation).toBeTruthy();
        },
      );
    });
  },
);
