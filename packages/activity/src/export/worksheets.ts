import type { Rect } from '@carom/core';
import { amount, unitFor } from '../describe/amounts.ts';
import { givenLines } from '../describe/givens.ts';
import { escaped, textToHtml } from '../describe/markup.ts';
import { optionTexts, responseText } from '../describe/outcome.ts';
import { pictureOf, subjectOf } from '../describe/picture.ts';
import { drawActivity, encodeActivity, parseActivity } from '../draw/activity.ts';
import { ACTIVITY_DEFAULTS } from '../format/limits.ts';
import type { Activity, DrawnActivity, DrawnQuestion } from '../format/types.ts';
import { simulationToSvg } from '../kit.ts';
import { unitOf } from '../solve/measures.ts';
import { wordsIn, type Language, type Words } from '../words/index.ts';
import { pageOf } from './page.ts';
import { checkedCount } from './variants.ts';

/** The options of `toWorksheets`. */
export interface WorksheetOptions extends Language {
  /** Default 20. Sheet 3 has the numbers of the seed `3`. */
  readonly copies?: number;
}

// In centimetres. It fits A4 and Letter alike.
const ROOM = { width: 18, height: 12 };
const PIXELS_TO_A_CM = 96 / 2.54;

const CSS = `@page{margin:13mm}
body{max-width:18.2cm;margin:0 auto;font:11pt/1.4 system-ui,sans-serif;overflow-wrap:anywhere}
article+article{break-before:page}section,tr{break-inside:avoid}section{margin:14pt 0}
h1{margin:0;font-size:15pt}h2{margin:0;font-size:11pt}p,ul{margin:4pt 0}
header{display:flex;justify-content:space-between;align-items:baseline;gap:1cm}header b{flex:none}
svg{display:block;outline:1px solid #999}small,.givens{font-size:9pt;font-weight:400}h2 small{margin-left:6pt}
.blank{display:inline-block;width:4cm;height:20pt;border-bottom:1px solid}.name{width:9cm}
.options{padding:0;list-style:none}.options li::before{content:'○ '}
table{width:100%;margin-top:8pt;border-collapse:collapse;font-size:9pt}
td,th{padding:2pt 5pt;border:1px solid #999;text-align:start}
@media screen{body{padding:1cm}article+article{margin-top:1cm;padding-top:1cm;border-top:1px dashed #999}}
@media print{.advice{display:none}}`;
const BLANK = '<span class="blank"></span>';

/** The squares that hold a view, each 1, 2 or 5 times a power of ten across. */
function squaresOver(view: Rect): { step: number; columns: number; rect: Rect } {
  const least = Math.floor(
    Math.log10(Math.max(view.width / ROOM.width, view.height / ROOM.height)),
  );
  for (let count = 0; ; count++) {
    const step = Number(`${[1, 2, 5][count % 3]}e${least + Math.floor(count / 3)}`);
    const [left, top] = [Math.floor(view.x / step), Math.floor(view.y / step)];
    const columns = Math.ceil((view.x + view.width) / step) - left;
    const rows = Math.ceil((view.y + view.height) / step) - top;
    if (columns > ROOM.width || rows > ROOM.height) continue;
    return {
      step,
      columns,
      rect: { x: left * step, y: top * step, width: columns * step, height: rows * step },
    };
  }
}

function pictureToScale(question: DrawnQuestion, words: Words): string {
  const { scene, arrowSeconds } = pictureOf(question);
  const { step, columns, rect } = squaresOver(scene.view);
  const svg = simulationToSvg(scene, {
    velocities: true,
    ...{ arrowSeconds, view: rect, aspectRatio: rect.width / rect.height, grid: step },
    ...{ width: columns * PIXELS_TO_A_CM, locale: words.locale, palette: { grid: '#c4cad3' } },
  });
  const unit = unitFor('length', scene);
  const length = unit ? amount(step, unit, words) : words.say('paper.units', { n: step });
  return `${svg}<small>${escaped(words.say('paper.scale', { length }))}</small>`;
}

function roomToAnswer(question: DrawnQuestion, words: Words): string {
  const { ask, scene } = question;
  if (ask.kind === 'choice')
    return `<ul class="options">${optionTexts(question, words)
      .map((text) => `<li>${textToHtml(text)}</li>`)
      .join('')}</ul>`;
  if (ask.kind === 'number')
    return `<p>${words.say('activity.answer', { answer: BLANK })} ${escaped(unitOf(ask.of, scene))}</p>`;
  return `<p>${words.say(`paper.${ask.kind === 'place' ? 'place' : (ask.drag ?? ACTIVITY_DEFAULTS.drag)}`)} ${BLANK}</p>`;
}

function sheetOf({ title, seed, questions }: DrawnActivity, words: Words): string {
  const { say } = words;
  // Each question bears it, since a sheet's pages come apart.
  const sheet = say('paper.sheet', { n: seed });
  const sections = questions.map((question, index) => {
    const lines = givenLines(question, words);
    return `<section><h2>${say('activity.question', { n: index + 1 })} <small>${say('activity.points', { n: question.points })} · ${sheet}</small></h2>
<p>${textToHtml(question.text)}</p>${pictureToScale(question, words)}
<p class="givens">${lines.map(escaped).join('<br>')}</p>${roomToAnswer(question, words)}</section>`;
  });
  return `<article><header><h1>${escaped(title)}</h1><b>${sheet}</b></header>
<p>${say('paper.name')} <span class="blank name"></span></p>${sections.join('\n')}</article>`;
}

function keyText(question: DrawnQuestion, words: Words): string {
  const { ask, scene } = question;
  const answer = responseText(question, question.answer, words);
  if (ask.kind === 'choice') return textToHtml(answer);
  if (ask.kind === 'goal') return escaped(words.say('activity.oneAnswer', { answer }));
  if (ask.kind === 'place') {
    const reach = subjectOf(question).radius * (ask.tolerance ?? ACTIVITY_DEFAULTS.placeTolerance);
    return escaped(
      words.say('paper.near', { answer, distance: amount(reach, unitFor('length', scene), words) }),
    );
  }
  const value = question.answer as number;
  const reach = Math.abs(value) * (ask.tolerance ?? ACTIVITY_DEFAULTS.numberTolerance);
  return escaped(words.say('paper.range', { answer, low: value - reach, high: value + reach }));
}

const KEY_COLUMNS = 4;

function keyOf(title: string, sheets: readonly DrawnActivity[], words: Words): string {
  const { say } = words;
  const tables: string[] = [];
  for (let first = 0; first < (sheets[0]?.questions.length ?? 0); first += KEY_COLUMNS) {
    const part = ({ questions }: DrawnActivity): DrawnQuestion[] =>
      questions.slice(first, first + KEY_COLUMNS);
    const head = part(sheets[0] as DrawnActivity).map(
      (_, index) => `<th>${say('activity.question', { n: first + index + 1 })}</th>`,
    );
    const rows = sheets.map(
      (sheet) =>
        `<tr><th nowrap>${say('paper.sheet', { n: sheet.seed })}</th>${part(sheet)
          .map((one) => `<td>${keyText(one, words)}</td>`)
          .join('')}</tr>`,
    );
    tables.push(
      `<table><thead><tr><td></td>${head.join('')}</tr></thead>${rows.join('\n')}</table>`,
    );
  }
  return `<article class="key"><h1>${say('activity.labelled', { name: say('paper.key'), text: escaped(title) })}</h1>${tables.join('\n')}</article>`;
}

/**
 * A page to print: numbered sheets, each with its own numbers and a centimetre grid, and last the key.
 *
 * @throws CaromError for a bad activity or too many copies.
 */
export function toWorksheets(input: Activity, options: WorksheetOptions = {}): string {
  const activity = parseActivity(input);
  const copies = checkedCount(options.copies, 'copies', activity.questions.length);
  const words = wordsIn(options);
  const sheets = Array.from({ length: copies }, (_, index) =>
    drawActivity(activity, `${index + 1}`),
  );
  const body = [
    `<meta name="carom-activity" content="${encodeActivity(activity)}">`,
    `<style>${CSS}</style>`,
    `<p class="advice"><b>${words.say('paper.print')}</b></p>`,
    ...sheets.map((sheet) => sheetOf(sheet, words)),
    keyOf(activity.title, sheets, words),
  ];
  return pageOf(activity.title, options, body.join('\n'), 'light');
}
