import type { Scene } from '@carom/core';
import { sceneToSvg, type SvgOptions } from '@carom/react';
import { Link } from '@rspress/core/theme';
import type { ReactElement } from 'react';
import { type Lesson, LESSONS } from '../../config/course.ts';
import { INTO_THE_CUP } from '../ball-against-arc/scenes.ts';
import { BALL, PEG, VIEW } from '../fast-balls/scenes.ts';
import { useRoute, useWords } from '../parts/language.ts';
import { WORDS } from './words.ts';

const PICTURES: Record<Lesson, readonly [Scene, SvgOptions['show']]> = {
  'fast-balls': [
    { version: 1, view: VIEW, balls: [BALL], obstacles: [PEG] },
    { construction: true, vc: false, normal: false },
  ],
  'ball-against-arc': [INTO_THE_CUP, { target: false, chord: false }],
};

function pictureOf(lesson: Lesson, theme: 'light' | 'dark'): string {
  const [scene, show] = PICTURES[lesson];
  const svg = sceneToSvg(scene, {
    theme,
    width: 480,
    aspectRatio: 2,
    show: { ...show, labels: false },
  });
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** A link to each lesson, with a picture of its worked example. */
export function LessonCards(): ReactElement {
  const words = useWords(WORDS);
  const route = useRoute();
  return (
    <div className="home-cards">
      {LESSONS.map((lesson, index) => (
        <Link key={lesson} href={route(`/lessons/${lesson}.html`)} className="home-card">
          <img src={pictureOf(lesson, 'light')} alt="" className="only-light" />
          <img src={pictureOf(lesson, 'dark')} alt="" className="only-dark" />
          <small>{words.lesson(index + 1)}</small>
          <h3>{words.cards[lesson][0]}</h3>
          <p>{words.cards[lesson][1]}</p>
        </Link>
      ))}
    </div>
  );
}
