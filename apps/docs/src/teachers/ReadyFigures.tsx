import { withBase } from '@rspress/core/runtime';
import type { ReactElement } from 'react';
import { useLanguage, useRoute, useWords } from '../parts/language.ts';
import { STARTERS } from '../playground/gallery/starters.ts';
import { WORDS as GALLERY_WORDS } from '../playground/gallery/words.ts';
import { linkOf } from '../playground/scene/link.ts';
import { embedQuery, playgroundQuery } from '../playground/share/settings.ts';
import './ready-figures.css';
import { WORDS } from './words.ts';

/** The playground's ready scenes, each with a link to its bare figure and one to its exports. */
export function ReadyFigures(): ReactElement {
  const words = useWords(WORDS);
  const { starters } = useWords(GALLERY_WORDS);
  const language = useLanguage();
  const playground = withBase(useRoute()('/playground.html'));
  return (
    <ul className="ready-figures rp-not-doc">
      {STARTERS.filter(({ scene }) => scene.balls.length > 0).map(({ name, scene, look }) => {
        const title = starters[name];
        const links = [
          [
            words.show,
            `${withBase('/embed.html')}${embedQuery({ ...look, theme: 'system' }, language)}&present`,
          ],
          [words.edit, playground + playgroundQuery(look)],
        ];
        return (
          <li key={name}>
            <b>{title}</b>
            {links.map(([text, page]) => (
              // Node and a browser may differ in the last digit of a sine, and so in the fragment.
              <a
                key={text}
                href={`${page}#${linkOf(scene)}`}
                aria-label={`${text}: ${title}`}
                suppressHydrationWarning
              >
                {text}
              </a>
            ))}
          </li>
        );
      })}
    </ul>
  );
}
