import type { Scene } from '@carom/core';
import { BallArcScene, type Control, type Show } from '@carom/react';
import { Link } from '@rspress/core/theme';
import type { ReactElement, ReactNode } from 'react';
import { FIRST_LESSON } from '../course/outline.ts';
import { Standing } from '../course/Standing.tsx';
import { useRoute, useWords } from '../parts/language.ts';
import { Audiences } from './Audiences.tsx';
import './home.css';
import { LessonCards } from './LessonCards.tsx';
import { WORDS } from './words.ts';

const SCENE: Scene = {
  version: 1,
  view: { x: 0, y: 0, width: 300, height: 184 },
  balls: [{ center: { x: 28, y: 104 }, radius: 11, velocity: { x: 250, y: -70 } }],
  obstacles: [{ kind: 'arc', center: { x: 150, y: 96 }, radius: 66, startDeg: 235, endDeg: 125 }],
};
const CONTROLS: readonly Control[] = ['construction', 'bounce'];
const SHOW: Show = {
  bounce: true,
  candidates: false,
  chord: false,
  target: false,
  outerCircle: false,
  endCircles: false,
};

/** The front page. Its child is the sample of code. */
export function Home({ children }: { readonly children: ReactNode }): ReactElement {
  const words = useWords(WORDS);
  const route = useRoute();
  return (
    <>
      <main className="home">
        <section className="home-hero">
          <h1>{words.title}</h1>
          <div className="home-figure">
            <BallArcScene defaultValue={SCENE} controls={CONTROLS} show={SHOW} />
            <p>{words.hint}</p>
          </div>
          <div className="home-pitch">
            <p>{words.lead}</p>
            <Link href={route(`/lessons/${FIRST_LESSON}.html`)} className="home-button" data-first>
              {words.start}
            </Link>
            <Link href={route('/playground.html')} className="home-button">
              {words.playground}
            </Link>
          </div>
        </section>
        <Audiences />
        <section>
          <h2>{words.lessons}</h2>
          <p className="home-needs">{words.needs}</p>
          <Standing />
          <LessonCards />
        </section>
        <section>
          <h2>{words.build}</h2>
          <div className="home-build">
            <div>
              {words.parts.map(([name, text]) => (
                <p key={name}>
                  <b>{name}</b>
                  {text}
                </p>
              ))}
              <Link href={route('/manual/getting-started.html')} className="home-button">
                {words.manual}
              </Link>
            </div>
            {children}
          </div>
        </section>
      </main>
      <footer className="home-footer">{words.footer}</footer>
    </>
  );
}
