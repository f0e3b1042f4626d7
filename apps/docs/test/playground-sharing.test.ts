import { BALL_ARC_SCENE, PINBALL_SCENE } from '@carom/react';
import { encodeScene } from '@carom/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scriptSnippet } from '../src/playground/export/html.ts';
import { reactCode } from '../src/playground/export/react-code.ts';
import { readScene } from '../src/playground/files/read-scene.ts';
import { attributesOf, embedQuery, lookInElement } from '../src/playground/share/settings.ts';
import { lookInQuery, playgroundQuery } from '../src/playground/share/settings.ts';
import { PLAIN_LOOK, SWITCHES, THEMES, type Look } from '../src/playground/state/look.ts';
import { words } from '../src/playground/words/en.ts';

const scene = { ...PINBALL_SCENE, title: 'a <b> = {c}\n}; <Simulation locked />' };
const paths = fc.subarray(['obstacles', 'balls.*.radius', 'balls.0'], { minLength: 1 });
const forReaders = {
  theme: fc.constantFrom(...THEMES),
  locked: fc.oneof(fc.boolean(), paths),
  unlocked: paths,
  controls: fc.oneof(fc.boolean(), fc.constant(['play', 'endsOnly'])),
};
const looks = fc.oneof(
  fc.record({
    ...forReaders,
    show: fc.subarray([...SWITCHES.sweep]),
    step: fc.option(fc.nat(20)),
    t: fc.double({ min: 0, max: 1, noNaN: true }),
  }),
  fc.record({
    ...forReaders,
    mode: fc.constant('simulation' as const),
    show: fc.subarray([...SWITCHES.simulation]),
    speed: fc.constantFrom(0.1, 1, 4),
    naive: fc.boolean(),
    frameRate: fc.constantFrom(5, 15, 60),
    autoplay: fc.boolean(),
  }),
);

test('every setting comes back from a link, an embed, an element and React code', () => {
  for (const chosen of fc.sample(looks, { seed: 3, numRuns: 200 })) {
    const look: Look = { ...PLAIN_LOOK, ...chosen };
    for (const query of [playgroundQuery(look), embedQuery(look, 'zh')]) {
      const link = `https://example.org/page${query}#${encodeScene(scene)}`;
      expect(readScene(link)).toEqual({ scene, look });
    }
    const attributes = attributesOf(look, 'en');
    const element = { getAttribute: (name: string) => attributes[name] ?? null };
    expect(lookInElement(element, look.mode)).toEqual(look);
    expect(readScene(reactCode({ scene, look, language: 'en' }))).toEqual({ scene, look });
  }
});

test('React code reopens after a formatter or a chat has been over it', () => {
  const look = { ...PLAIN_LOOK, locked: ['obstacles'], show: ['bounce'] } satisfies Look;
  const code = reactCode({ scene: BALL_ARC_SCENE, look, language: 'en' })
    .replace(/ (locale|theme|show|locked)=/g, '\n    $1=')
    .replaceAll("'", '"')
    .replaceAll('\n', '\r\n');
  for (const text of [code, `'use client';\n${code}`, `\`\`\`tsx\n${code}\`\`\``])
    expect(readScene(text)).toEqual({ scene: BALL_ARC_SCENE, look });
  expect(() => readScene("import x from 'y';")).toThrow('no Carom figure');
});

test('released addresses mean what they did, and a bad option is passed over', () => {
  const query = '?mode=simulation&show=bounce+trails&step=3';
  const look = { ...PLAIN_LOOK, mode: 'simulation', show: ['bounce', 'trails'], step: 3 } as const;
  expect(lookInQuery(query)).toEqual(look);
  expect(playgroundQuery(look)).toBe(query);
  expect(lookInQuery('?mode=x&show=y&step=-1&t=2&speed=0&theme=pink&naive=3')).toEqual(PLAIN_LOOK);
});

test('a script snippet is one block of HTML to Markdown, whatever its title', () => {
  const figure = {
    scene: { ...scene, title: 'a\n\n*b*' },
    look: PLAIN_LOOK,
    language: 'en',
  } as const;
  const snippet = scriptSnippet(figure, 'https://example.org/carom.js');
  expect(snippet).toMatch(/^<div[ >]/);
  expect(snippet).not.toMatch(/\n\s*\n/);
});

test('reopening names what the playground cannot hold, and is silent on its own exports', () => {
  const said = (text: string) => readScene(text).notice?.(words);
  const look = { ...PLAIN_LOOK, mode: 'simulation', speed: 2, locked: true } as const;
  const code = reactCode({ scene, look, language: 'en' });
  const embed = (more: string) =>
    `https://example.org/embed.html${embedQuery(look, 'en')}${more}#${encodeScene(scene)}`;
  expect([said(code), said(embed(''))]).toEqual([undefined, undefined]);
  expect(said(embed('&hide=status&colors=gold'))).toBe(words.leftOut(['hide', 'colors']));
  const edited = code.replace(' locale=', ` colors={['gold', 'red']} className="a b" yUp locale=`);
  expect(said(edited)).toBe(words.leftOut(['colors', 'yUp']));
});
