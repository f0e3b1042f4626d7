import { Link } from '@rspress/core/theme';
import { Code, GraduationCap, type LucideIcon, Presentation } from 'lucide-react';
import type { ReactElement } from 'react';
import { FIRST_LESSON } from '../course/outline.ts';
import { useRoute, useWords } from '../parts/language.ts';
import { WORDS } from './words.ts';
import type { Words } from './words/en.ts';

type Place = readonly [name: keyof Words['places'], route: string];

const AUDIENCES: readonly (readonly [keyof Words['audiences'], LucideIcon, ...Place[]])[] = [
  [
    'learner',
    GraduationCap,
    ['course', `/lessons/${FIRST_LESSON}.html`],
    ['games', '/games.html'],
    ['bugs', '/bugs.html'],
    ['grader', '/write-your-own.html'],
  ],
  [
    'teacher',
    Presentation,
    ['teachers', '/teachers.html'],
    ['labs', '/teachers.html#labs'],
    ['homework', '/homework.html'],
    ['playground', '/playground.html'],
  ],
  [
    'developer',
    Code,
    ['start', '/manual/getting-started.html'],
    ['examples', '/manual/live-examples.html'],
    ['engine', '/manual/games.html'],
    ['performance', '/manual/performance.html'],
  ],
];

/** Where a learner, a teacher and a developer each begin. */
export function Audiences(): ReactElement {
  const words = useWords(WORDS);
  const route = useRoute();
  return (
    <section className="home-audiences">
      {AUDIENCES.map(([audience, Icon, ...places]) => (
        <div key={audience}>
          <h2>
            <Icon aria-hidden />
            {words.audiences[audience]}
          </h2>
          {places.map(([name, to]) => (
            <Link key={name} href={route(to)}>
              <b>{words.places[name][0]}</b> {words.places[name][1]}
            </Link>
          ))}
        </div>
      ))}
    </section>
  );
}
