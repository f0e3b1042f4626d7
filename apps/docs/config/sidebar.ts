import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Sidebar, SidebarItem } from '@rspress/core';
import { type Language, LESSONS, routeIn } from './course.ts';
import { manualPages } from './manual.ts';
import { PAGES_DIR } from './paths.ts';

const HEADINGS = {
  en: { lessons: 'Lessons', manual: 'Manual' },
  zh: { lessons: '课程', manual: '手册' },
};

function titleOf(file: string): string {
  const title = /^# (.+)/m.exec(readFileSync(file, 'utf8'))?.[1];
  if (!title) throw new Error(`${file} needs a "# Title" line`);
  return title.trim();
}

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
        items: LESSONS.map((name) => item(`/lessons/${name}`)),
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
