import { withBase } from '@rspress/core/runtime';
import type { ReactElement } from 'react';
import { useLanguage, useRoute, useWords } from '../parts/language.ts';
import { attributesOf, USUAL_SHARING } from '../playground/export/figure.ts';
import { STARTERS } from '../playground/gallery/starters.ts';
import { linkOf } from '../playground/scene/link.ts';
import { optionsOf, queryOf } from '../playground/state/look.ts';
import { useText } from '../playground/words/use-text.ts';
import './ready-figures.css';

const WORDS = {
  en: { show: 'Show', edit: 'Edit and export' },
  zh: { show: '演示', edit: '编辑并导出' },
};

/** The playground's ready scenes, each with a link to its bare figure and one to its exports. */
export function ReadyFigures(): ReactElement {
  const words = useWords(WORDS);
  const { starters } = useText();
  const language = useLanguage();
  const playground = withBase(useRoute()('/playground.html'));
  return (
    <ul className="ready-figures rp-not-doc">
      {STARTERS.filter(({ scene }) => scene.balls.length > 0).map(({ name, scene, look }) => {
        const title = starters[name];
        const options = attributesOf({ ...USUAL_SHARING, theme: 'system', scene, look, language });
        const links = [
          [words.show, withBase('/embed.html') + queryOf({ mode: look.mode, ...options })],
          [words.edit, playground + queryOf(optionsOf(look))],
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
