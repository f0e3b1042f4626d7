import { join } from 'node:path';
import type { Sidebar, SidebarItem } from '@rspress/core';
import { type Language, routeIn } from './course.ts';
import { manualPages } from './manual.ts';
import { outline, titleOf } from './outline.ts';
import { PAGES_DIR } from './paths.ts';

const HEADINGS = {
  en: { lessons: 'Lessons', further: 'Go further', manual: 'Manual' },
  zh: { lessons: '课程', further: '学以致用', manual: '手册' },
};

/** One language's sidebar. Its order is also that of the previous and next links. */
export function sidebar(language: Language): Sidebar {
  const item = (route: string, file?: string): SidebarItem => ({
    text: titleOf(file ?? join(PAGES_DIR, language, `${route}.mdx`)),
    link: routeIn(language, route),
  });
  return {
    [routeIn(language, '/')]: [
      {
        text: HEADINGS[language].lessons,
        collapsible: false,
        items: outline().map(({ name, number, title }) => ({
          text: `${number}. ${title[language]}`,
          link: routeIn(language, `/lessons/${name}`),
          tag: name,
        })),
      },
      {
        text: HEADINGS[language].further,
        collapsible: false,
        items: ['/bugs', '/write-your-own', '/teachers'].map((route) => item(route)),
      },
      {
        text: HEADINGS[language].manual,
        collapsible: false,
        items: [
          item('/manual/live-examples'),
          ...manualPages().map(({ route, file }) => item(route, file)),
        ],
      },
    ],
  };
}
