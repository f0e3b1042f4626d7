// `npm run typecheck` compiles the program against the source. Here it runs.
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Page, withoutReact } from '../released-api/figures.tsx';
import { measures, run, stored, sweeps, vectors } from '../released-api/headless.ts';

const near = (numbers: number[]) => numbers.map((each) => expect.closeTo(each, 9));

// The ball, of radius 10, moves 100 towards an arc whose near side is 60 away.
test('a program written for the released core gets the same answers', () => {
  expect(sweeps()).toEqual(near(Array(8).fill(0.5)));
  expect(measures()).toEqual(near([5, 20, 180, 80, 0, -50]));
  expect(vectors({ x: 3, y: 0 }, { x: 0, y: 4 })[1]).toEqual(near([0, 12, 5, 3, 0]));
  expect(stored().slice(1)).toEqual(['too-large', 'title']);
  expect(run()).toEqual(near([0.5, 0.5, 0.75, 0.75, 25, -100, 25, 80, 6]));
});

test('a program written for the released kit renders, with its own whole catalogue', () => {
  const html = renderToString(createElement(Page)).replace(/<style[^]*?<\/style>/g, '');
  expect(html.match(/Hit at t = 0\.5:/g)).toHaveLength(2);
  expect(html).not.toMatch(/role="alert"|\{\w+\}|undefined|NaN/);

  const [judgement, time, sentence, pictures] = withoutReact();
  expect([judgement.verdict, time]).toEqual(['right', 1]);
  expect(sentence).toMatch(/^Hit at t = 0\.5:/);
  expect(pictures.filter((picture) => picture.startsWith('<svg'))).toHaveLength(11);
});
