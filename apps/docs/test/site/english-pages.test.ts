import { expect, test } from 'vitest';
import { LESSONS, routeIn } from '../../config/course.ts';
import { LANGUAGES } from '../../config/languages.ts';
import { manualPages } from '../../config/manual.ts';
import { expectSound, NARROW_AND_DARK, PAGES, WIDE_AND_LIGHT } from './every-page.ts';

test('the build holds every lesson and manual page in every language', () => {
  const routes = [
    '/index',
    ...LESSONS.map((name) => `/lessons/${name}`),
    ...manualPages().map(({ route }) => route),
  ];
  const files = LANGUAGES.flatMap((language) =>
    routes.map((route) => `${routeIn(language, route).slice(1)}.html`),
  );
  expect(PAGES).toEqual(expect.arrayContaining(files));
});

test.each(PAGES.filter((path) => !path.startsWith('zh/')))(
  '%s is sound on a wide, light screen, and then on a dark one 360 px wide',
  (path) => expectSound(path, WIDE_AND_LIGHT, NARROW_AND_DARK),
);
