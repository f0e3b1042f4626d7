import { encodeActivity } from '@carom/activity';
import { withBase } from '@rspress/core/runtime';
import type { ReactElement } from 'react';
import { useLanguage, useRoute, useWords } from '../parts/language.ts';
import '../teachers/ready-figures.css';
import { readyActivities } from './ready.ts';
import { WORDS } from './words.ts';

/** Each ready activity, with a link for a student and one to the playground. */
export function ReadyActivities(): ReactElement {
  const words = useWords(WORDS);
  const language = useLanguage();
  const links = [
    [words.try, `${withBase('/activity.html')}?lang=${language}`],
    [words.edit, withBase(useRoute()('/playground.html'))],
  ];
  return (
    <ul className="ready-figures rp-not-doc">
      {readyActivities(language).map((activity) => (
        <li key={activity.title}>
          <b>{activity.title}</b>
          {links.map(([text, page]) => (
            // Node and a browser may differ in the last digit of a sine, and so in the fragment.
            <a
              key={text}
              href={`${page}#${encodeActivity(activity)}`}
              aria-label={`${text}: ${activity.title}`}
              suppressHydrationWarning
            >
              {text}
            </a>
          ))}
        </li>
      ))}
    </ul>
  );
}
