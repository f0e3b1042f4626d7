import { Link } from '@rspress/core/theme-original';
import type { ReactElement } from 'react';
import { routeIn } from '../config/course.ts';
import { wordsIn } from '../src/parts/catalogue.ts';
import { WORDS } from './words.ts';

/** A static host serves one such page for every address, so it speaks every language. */
export function NotFoundLayout(): ReactElement {
  return (
    <main className="not-found">
      <h1>404</h1>
      {Object.keys(WORDS).map((language) => {
        const { notFound, goHome } = wordsIn(language, WORDS);
        return (
          <p key={language} lang={language}>
            {notFound}
            <Link href={routeIn(language, '/')}>{goHome}</Link>
          </p>
        );
      })}
    </main>
  );
}
