import { strToU8 } from 'fflate';
import { givenLines } from '../describe/givens.ts';
import { escaped, proseToHtml, texAsCode, texToMathMl } from '../describe/markup.ts';
import { hintFor, optionTexts, toleranceText, whyText } from '../describe/outcome.ts';
import { pictureOf } from '../describe/picture.ts';
import { toBase64 } from '../format/base64.ts';
import { ACTIVITY_DEFAULTS } from '../format/limits.ts';
import { splitText } from '../format/text.ts';
import type { DrawnQuestion, NumberAsk } from '../format/types.ts';
import { simulationToSvg } from '../kit.ts';
import { telltaleSlips } from '../mark/judge.ts';
import { unitOf } from '../solve/measures.ts';
import { sentences, type Words } from '../words/index.ts';

const FILE = 'scene.svg';
const [WIDEST, TALLEST] = [600, 440];

/** A word joiner keeps Moodle's MathJax filter from taking prose for TeX. */
const prose = (text: string): string =>
  proseToHtml(text).replace(/\\(?=[()[\]]|begin)|\$(?=\$)|\[(?=tex\])/g, '$&&#8288;');

/** Only TeX that the activity itself would set goes to MathJax, which would follow an `\href`. */
const html = (text: string): string =>
  splitText(text)
    .map((part) => {
      if (!part.isTex) return prose(part.text);
      const isSound = texToMathMl(part.text) !== null && !/\\[()]/.test(part.text);
      return isSound
        ? `\\(${escaped(part.text)}\\)`
        : texAsCode(part.text.replaceAll('\\', '\\\u2060'));
    })
    .join('');

const rich = (tag: string, markup: string, files = ''): string =>
  `<${tag} format="html"><text>${escaped(markup)}</text>${files}</${tag}>`;

const plain = (value: number): number => Number(value.toPrecision(12));

/** Moodle takes the first answer that matches, and its tolerance is a distance, not a share. */
function numerical(question: DrawnQuestion, ask: NumberAsk, words: Words): string[] {
  const { tolerance = ACTIVITY_DEFAULTS.numberTolerance } = ask;
  const answer = question.answer as number;
  const row = (value: number, fraction: number, hint: string, size = value): string =>
    `<answer fraction="${fraction}"><text>${plain(value)}</text><tolerance>${plain(Math.abs(size) * tolerance)}</tolerance>${rich('feedback', prose(hint))}</answer>`;
  const turned =
    ask.of === 'directionDeg' ? [row(answer - 360 * Math.sign(answer), 100, '', answer)] : [];
  const slips = telltaleSlips(question, ask).map(([slip, value]) =>
    row(value as number, 0, words.say(`slip.${slip}`)),
  );
  return [row(answer, 100, ''), ...turned, ...new Set(slips), '<showunits>3</showunits>'];
}

function multichoice(question: DrawnQuestion, words: Words): string[] {
  const rows = optionTexts(question, words).map((text, index) => {
    const isRight = index === question.answer;
    const hint = isRight ? '' : hintFor(question, index, { isRight }, words);
    return `<answer fraction="${isRight ? 100 : 0}" format="html"><text>${escaped(html(text))}</text>${rich('feedback', html(hint))}</answer>`;
  });
  return [
    '<single>true</single><shuffleanswers>false</shuffleanswers><answernumbering>none</answernumbering>',
    ...rows,
  ];
}

function howToAnswer(question: DrawnQuestion, words: Words): string {
  const { ask, scene } = question;
  if (ask.kind !== 'number') return '';
  const unit = unitOf(ask.of, scene);
  const text = sentences(
    [unit && words.say('activity.inUnit', { unit }), toleranceText(question, words)],
    words,
  );
  return `<p>${prose(text)}</p>`;
}

/** One variant of a number or a choice, as a `<question>`. */
export function moodleQuestion(question: DrawnQuestion, name: string, words: Words): string {
  const { ask, points, givens, text } = question;
  const { scene, arrowSeconds } = pictureOf(question);
  const width = Math.round(
    Math.min(WIDEST, Math.max(300, (TALLEST * scene.view.width) / scene.view.height)),
  );
  const svg = simulationToSvg(scene, {
    velocities: true,
    arrowSeconds,
    width,
    locale: words.locale,
  });
  const lines = givenLines(question, words);
  const list =
    lines.length > 0
      ? `<details${givens === 'shown' ? ' open' : ''}><summary>${words.say('activity.givens')}</summary><ul>${lines.map((line) => `<li>${prose(line)}</li>`).join('')}</ul></details>`
      : '';
  const picture = `<p><img src="@@PLUGINFILE@@/${FILE}" alt="${words.say('activity.picture')}" width="${width}" class="img-fluid"></p>`;
  return [
    `<question type="${ask.kind === 'number' ? 'numerical' : 'multichoice'}">`,
    `<name><text>${escaped(name)}</text></name>`,
    rich(
      'questiontext',
      `<p>${html(text)}</p>${picture}${list}${howToAnswer(question, words)}`,
      `<file name="${FILE}" path="/" encoding="base64">${toBase64(strToU8(svg))}</file>`,
    ),
    rich('generalfeedback', prose(whyText(question, words))),
    `<defaultgrade>${points}</defaultgrade><penalty>0</penalty>`,
    ...(ask.kind === 'number' ? numerical(question, ask, words) : multichoice(question, words)),
    // Moodle's interactive mode allows one try more than there are hints.
    ...Array.from({ length: question.tries - 1 }, (_, used) =>
      rich('hint', words.say('activity.tries', { n: question.tries - 1 - used })),
    ),
    '</question>',
  ].join('\n');
}
