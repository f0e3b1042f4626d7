import { parseScene, type Scene } from '@carom/core';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { LESSONS } from '../config/course.ts';
import { NowContext } from '../src/parts/motion/Moving.tsx';
import { type Puzzle, solved, type Toy } from '../src/parts/page/toy.ts';
import { ToyFigure } from '../src/parts/page/ToyFigure.tsx';

const FILES = import.meta.glob<{ OPENING: Toy; CHALLENGE: Puzzle }>(
  '../src/lessons/*/{opening,challenge}.*',
  { eager: true },
);

function fileOf(lesson: string, name: string) {
  const file = Object.entries(FILES).find(([path]) => path.includes(`/${lesson}/${name}.`))?.[1];
  if (!file) throw new Error(`${lesson} has no ${name}`);
  return file;
}

/** The pictures of a toy, from its start to its end. */
function picturesOf(toy: Toy, scene: Scene): string[] {
  const motion = toy.play(scene);
  const figure = createElement(ToyFigure, { toy, scene, onChange() {} });
  return Array.from({ length: 13 }, (_, index) =>
    renderToStaticMarkup(createElement(NowContext, { value: motion.at(index / 12) }, figure)),
  );
}

describe.each(LESSONS)('%s', (lesson) => {
  test('opens on a scene that moves, and draws at every moment', () => {
    const { OPENING } = fileOf(lesson, 'opening');
    const pictures = picturesOf(OPENING, parseScene(OPENING.scene));
    expect(new Set(pictures).size).toBeGreaterThan(6);
    expect(pictures.join()).not.toMatch(/role="alert"|NaN/);
  });

  test('ends on a challenge that is unmet, and that its handles can meet', () => {
    const { CHALLENGE } = fileOf(lesson, 'challenge');
    const answered = solved(CHALLENGE);
    expect([CHALLENGE.scene, answered].map(CHALLENGE.isMet)).toEqual([false, true]);
    expect(CHALLENGE.free).toEqual(Object.keys(CHALLENGE.answer));
    expect([...picturesOf(CHALLENGE, answered), CHALLENGE.reading?.(answered)].join()).not.toMatch(
      /role="alert"|NaN/,
    );
  });
});
