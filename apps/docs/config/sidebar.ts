import { join } from 'node:path';
import type { Sidebar, SidebarItem } from '@rspress/core';
import type { Words } from '../theme/words/en.ts';
import { type Language, routeIn } from './course.ts';
import { fileIn, manualPages } from './manual.ts';
import { outline, titleOf } from './outline.ts';
import { PAGES_DIR } from './paths.ts';

/** One language's sidebars: the course's and the manual's. Their order is also that of the previous and next links. */
export function sidebar(language: Language, { sections }: Words): Sidebar {
  const item = (route: string, file?: string): SidebarItem => ({
    text: titleOf(file ?? join(PAGES_DIR, language, `${route}.mdx`)),
    link: routeIn(language, route),
  });
  return {
    [routeIn(language, '/')]: [
      {
        text: sections.lessons,
        collapsible: false,
        items: outline().map(({ name, number, title }) => ({
          text: `${number}. ${title[language]}`,
          link: routeIn(language, `/lessons/${name}`),
          tag: name,
        })),
      },
      {
        text: sections.further,
        collapsible: false,
        items: ['/bugs', '/write-your-own', '/games', '/teachers', '/homework', '/class'].map(
          (route) => item(route),
        ),
      },
    ],
    [routeIn(language, '/manual/')]: [
      {
        text: sections.manual,
        collapsible: false,
        items: [
          item('/manual/live-examples'),
          ...manualPages().map((page) => item(page.route, fileIn(language, page))),
        ],
      },
    ],
  };
}
