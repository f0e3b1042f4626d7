import {
  leftOutOfMoodle,
  namedThings,
  reopenActivity,
  toMoodleXml,
  toOfflinePage,
  toScorm,
  toWorksheets,
  type Activity,
} from '@carom/activity';
import { DOMParser, onWarningStopParsing, type Element } from '@xmldom/xmldom';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { textToHtml } from '../src/describe/markup.ts';
import { en } from '../src/words/en.ts';
import { zh } from '../src/words/zh.ts';
import { activityOf, CARTS, drawn, errorOf, fixture, HOMEWORK } from './support.ts';

const xml = (text: string) =>
  new DOMParser({ onError: onWarningStopParsing }).parseFromString(text, 'text/xml')
    .documentElement as Element;
const children = (node: Element, name: string) =>
  [...node.childNodes].filter((one) => one.nodeName === name) as Element[];
/** Moodle's importer reads by such paths, each step a first child of that name. */
const at = (node: Element, path: string) =>
  path.split('/').reduce((parent, name) => children(parent, name)[0] as Element, node);
const textAt = (node: Element, path: string) => at(node, path).textContent ?? '';

const MARKUP = '</text></title>]]><img src=x> & "--" \u0007';
const ODD: Activity = {
  ...activityOf(
    {
      ...CARTS,
      balls: CARTS.balls.map((ball) => ({ ...ball, label: MARKUP })),
      units: { length: MARKUP },
    },
    { kind: 'number', of: 'vx' },
    { id: `a/b ${MARKUP}`, text: `${MARKUP} $a<b$ \\(x\\) $\\href{https://example.org}{x}$` },
  ),
  title: `/${MARKUP}/`,
};

describe('Moodle XML', () => {
  const bank = toMoodleXml(HOMEWORK, { variants: 6 });
  const questions = children(xml(bank), 'question');
  const numericals = questions.filter((one) => one.getAttribute('type') === 'numerical');

  it('has a category for each question that it carries, and names the others', () => {
    expect(questions.map((one) => one.getAttribute('type')).join()).toBe(
      `category,${'numerical,'.repeat(6)}category,multichoice`,
    );
    expect([0, 7].map((index) => textAt(questions[index] as Element, 'category/text'))).toEqual([
      '$course$/top/Carts & walls/01 speed',
      '$course$/top/Carts & walls/03 which',
    ]);
    expect(leftOutOfMoodle(HOMEWORK)).toEqual(['where', 'bank shot']);
    expect(bank).toContain('Question 4 is left out');
  });

  it('marks each variant by the numbers in its own text, as Moodle would', () => {
    expect(new Set(numericals.map((one) => textAt(one, 'questiontext/text'))).size).toBe(6);
    for (const question of numericals) {
      const [, mass = NaN, speed = NaN] =
        /of ([\d.]+) kg moves at \\\(v_0 = ([\d.]+)\\\)/
          .exec(textAt(question, 'questiontext/text'))
          ?.map(Number) ?? [];
      const right = (speed * (mass - 0.8 * 6)) / (mass + 6);
      const match = (value: number) =>
        children(question, 'answer').find(
          (one) =>
            Math.abs(value - Number(textAt(one, 'text'))) <= Number(textAt(one, 'tolerance')),
        );
      expect(
        [0.989, 0.991, 1.009, 1.011].map(
          (share) => match(share * right)?.getAttribute('fraction') === '100',
        ),
      ).toEqual([false, true, true, false]);
      expect(textAt(match(-right) as Element, 'feedback/text')).toContain('sign');
      expect(textAt(question, 'defaultgrade')).toBe('2');
      expect(children(question, 'hint')).toHaveLength(2);
    }
    const options = children(questions[8] as Element, 'answer');
    expect(options.map((one) => `${textAt(one, 'text')} ${one.getAttribute('fraction')}`)).toEqual([
      'Wall A 0',
      'Disc B 100',
      'Disc C 0',
    ]);
  });

  it('embeds a picture of the start alone', () => {
    const file = at(questions[8] as Element, 'questiontext/file');
    expect(textAt(questions[8] as Element, 'questiontext/text')).toContain(
      `src="@@PLUGINFILE@@/${file.getAttribute('name')}"`,
    );
    const svg = xml(Buffer.from(file.textContent ?? '', 'base64').toString());
    expect(svg.textContent).toMatch(/A.*B.*C/);
    expect(svg.textContent).not.toMatch(/hit|t =/i);
    expect(textAt(questions[8] as Element, 'generalfeedback/text')).toContain('hits disc B');
  });

  it("keeps an author's text as text", () => {
    const [category, question] = children(xml(toMoodleXml(ODD)), 'question') as [Element, Element];
    expect(textAt(category, 'category/text').split(/(?<!\/)\/(?!\/)/)).toHaveLength(4);
    const html = textAt(question, 'questiontext/text') + textAt(question, 'generalfeedback/text');
    expect(html).not.toMatch(/<img src=x|<\/te|\\href|\\\(x/);
    expect(html).toContain('\\(a&lt;b\\)');
  });

  it('refuses too many variants, and an activity with nothing to carry', () => {
    expect(errorOf(() => toMoodleXml(HOMEWORK, { variants: 1e6 }))).toMatchObject({
      code: 'too-large',
      path: 'variants',
    });
    expect(errorOf(() => toMoodleXml(HOMEWORK, { variants: 0 }))).toMatchObject({
      code: 'out-of-range',
    });
    expect(errorOf(() => toMoodleXml(activityOf(CARTS, { kind: 'place' })))).toMatchObject({
      code: 'empty',
    });
  });
});

it('a SCORM zip has a sound manifest at its root, which lists every file', () => {
  const { 'imsmanifest.xml': manifest = new Uint8Array(), ...files } = unzipSync(
    toScorm(ODD, { script: '/* é */' }),
  );
  const root = xml(strFromU8(manifest));
  const resource = at(root, 'resources/resource');
  expect(textAt(root, 'metadata/schemaversion')).toBe('1.2');
  expect(resource.getAttribute('adlcp:scormtype')).toBe('sco');
  expect(children(resource, 'file').map((one) => one.getAttribute('href'))).toEqual(
    Object.keys(files),
  );
  expect(strFromU8(files[resource.getAttribute('href') ?? ''] as Uint8Array)).not.toContain('<img');
  expect(errorOf(() => toScorm(ODD, {} as never))).toMatchObject({ path: 'script' });
});

it("worksheets are to scale, and the key has each sheet's answer", () => {
  const activity = { ...HOMEWORK, questions: HOMEWORK.questions.slice(0, 1) };
  const page = toWorksheets(activity, { copies: 3 });
  const [sheets = '', key = ''] = page.split('class="key"');
  expect(sheets).toContain('stands for 1\u00a0m');
  const circles = [...xml(/<svg.*?<\/svg>/s.exec(sheets)?.[0] ?? '').getElementsByTagName('path')]
    .map((one) => /^M([\d.]+)[ ,][\d.]+ ?A/.exec(one.getAttribute('d') ?? '')?.[1])
    .filter(Boolean);
  expect(((Number(circles[1]) - Number(circles[0])) * 2.54) / 96).toBeCloseTo(7, 2);
  for (const seed of ['1', '2', '3']) {
    const answer = `${Number(Math.abs(drawn(activity, seed).answer as number).toPrecision(4))}`;
    expect(key).toContain(`Sheet ${seed}</th><td>−${answer}`);
    expect(sheets).not.toContain(`−${answer}`);
  }
  expect(toWorksheets(ODD, { copies: 1 })).not.toContain('<img');
});

it('every export opens again as the activity', () => {
  const script = 'const end = "</script>";';
  const page = toOfflinePage(HOMEWORK, { script });
  expect(page.match(/<\/script/g)).toHaveLength(1);
  const texts = [
    page,
    toMoodleXml(HOMEWORK, { variants: 1 }),
    toWorksheets(HOMEWORK, { copies: 1 }),
    fixture('result-1.json'),
    fixture('activity-1.json'),
  ];
  const utf16 = Buffer.from(`\ufeff${fixture('activity-1.json')}`, 'utf16le');
  for (const file of [toScorm(HOMEWORK, { script }), utf16, ...texts.map((text) => strToU8(text))])
    expect(reopenActivity(file)).toEqual(HOMEWORK);
  for (const file of [zipSync({}), strToU8('PK, but no zip'), '<p>Hello</p>'])
    expect(errorOf(() => reopenActivity(file))).toMatchObject({ code: 'empty' });
});

it('TeX becomes MathML, unless it would link, load or swell', () => {
  expect(textToHtml('$v^2 < 1$')).toMatch(/^<math.*<msup>.*&lt;/);
  expect(textToHtml('$\\text{<b>}$')).not.toContain('<b>');
  for (const tex of [
    '\\href{https://example.org}{a}',
    '\\includegraphics{a.png}',
    '\\style{color:red}{a}',
    '\\def\\a{\\a\\a}\\a',
    '\\frac{',
  ])
    expect(textToHtml(`$${tex}$`)).toBe(`<code>${tex}</code>`);
});

it("walls are not given the letters of a scene's own labels", () => {
  const { scene } = HOMEWORK.questions[2] as Activity['questions'][0];
  const balls = scene.balls.map((ball) => ({ ...ball, label: 'B' }));
  expect(namedThings({ ...scene, balls }).map(({ name }) => name)).toEqual([
    'B',
    'wall A',
    'disc C',
    'disc D',
  ]);
});

it('Chinese fills in the same names as English', () => {
  const names = (text: string) => [...new Set(text.match(/\{\w+(?=\}|, plural)/g))].sort();
  for (const [key, text] of Object.entries(en))
    expect([key, names(zh[key as keyof typeof en])]).toEqual([key, names(text)]);
});
