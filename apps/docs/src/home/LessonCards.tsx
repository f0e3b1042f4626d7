import { sceneToSvg } from '@carom/react';
import { Link } from '@rspress/core/theme';
import type { ReactElement } from 'react';
import { OUTLINE } from '../course/outline.ts';
import { Pips } from '../course/Pips.tsx';
import type { Card } from '../parts/card.ts';
import { useLanguage, useRoute, useWords } from '../parts/language.ts';
import './cards.css';
import { WORDS } from './words.ts';

const CARDS = import.meta.glob<{ CARD: Card }>('../lessons/*/card.ts', { eager: true });

function pictureOf({ scene, show, ...options }: Card, theme: 'light' | 'dark'): string {
  const svg = sceneToSvg(scene, {
    ...options,
    theme,
    width: 360,
    aspectRatio: 2,
    show: { labels: false, ...show },
  });
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

const LESSONS = OUTLINE.map((lesson) => {
  const card = CARDS[`../lessons/${lesson.name}/card.ts`]?.CARD;
  const [light, dark] = card ? [pictureOf(card, 'light'), pictureOf(card, 'dark')] : [];
  return { ...lesson, light, dark };
});

/** A link to each lesson, with a picture of its worked example. */
export function LessonCards(): ReactElement {
  const words = useWords(WORDS);
  const language = useLanguage();
  const route = useRoute();
  return (
    <div className="home-cards">
      {LESSONS.map(({ light, dark, ...lesson }) => (
        <Link key={lesson.name} href={route(`/lessons/${lesson.name}.html`)} className="home-card">
          <img src={light} alt="" className="only-light" />
          <img src={dark} alt="" className="only-dark" />
          <small>
            {words.lesson(lesson.number)}
            <Pips lesson={lesson} />
          </small>
          <h3>{lesson.title[language]}</h3>
          <p>{lesson.description[language]}</p>
        </Link>
      ))}
    </div>
  );
}
