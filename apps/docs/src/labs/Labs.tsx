import { createWords, LAB_SCENES, type LabName } from '@carom/react';
import { withBase } from '@rspress/core/runtime';
import type { ReactElement } from 'react';
import { useLanguage, useRoute, useWords } from '../parts/language.ts';
import { linkOf } from '../playground/scene/link.ts';
import { embedQuery, playgroundQuery } from '../playground/share/settings.ts';
import './labs.css';
import { EXPECTED, LOOKS } from './labs.ts';
import { WORDS } from './words.ts';
import type { LabWords } from './words/en.ts';

function expectedText<Name extends LabName>(name: Name, labs: LabWords, locale: string): string {
  const { number } = createWords({ locale });
  return labs[name].expected(EXPECTED[name], number);
}

/** One ready lab: its question, links, steps and expected results. */
export function Lab({ name }: { readonly name: LabName }): ReactElement {
  const words = useWords(WORDS);
  const language = useLanguage();
  const playground = withBase(useRoute()('/playground.html'));
  const { title, question, steps } = words.labs[name];
  const embed = withBase('/embed.html') + embedQuery(LOOKS[name], language);
  const links = [
    [words.open, embed],
    [words.show, `${embed}&present`],
    [words.edit, playground + playgroundQuery(LOOKS[name])],
  ];
  return (
    <div className="ready-lab" data-lab={name}>
      <p>
        <b>{question}</b>
      </p>
      <p className="ready-lab-links">
        {links.map(([text, page]) => (
          <a
            key={text}
            href={`${page}#${linkOf({ ...LAB_SCENES[name], title })}`}
            // A student needs the steps beside the lab.
            target={text === words.open ? '_blank' : undefined}
            aria-label={`${text}: ${title}`}
          >
            {text}
          </a>
        ))}
      </p>
      <ol>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <details>
        <summary>{words.expected}</summary>
        <p>{expectedText(name, words.labs, language)}</p>
      </details>
    </div>
  );
}
