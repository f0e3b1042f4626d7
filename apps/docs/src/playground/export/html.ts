import type { Scene } from '@carom/core';
import { formatScene } from '../scene/format.ts';
import { linkOf } from '../scene/link.ts';
import { attributesOf, embedQuery } from '../share/settings.ts';
import type { Look, Switch } from '../state/look.ts';
import { FIGURES, type SharedFigure } from './figure.ts';

const WIDTH = 720;
// In pixels, as measured at a width of about 700.
const AROUND = { title: 31, status: 43, sweep: 70, candidates: 48, simulation: 104, plots: 150 };
// An iframe on a page with no scripts cannot grow, so it starts with room for words that wrap.
const SPARE = 100;
const TALLEST_PICTURE = 440;

function escaped(text: string, quote: '"' | "'" = '"'): string {
  return text.replace(new RegExp(`[&<>\r\n${quote}]`, 'g'), (sign) => `&#${sign.charCodeAt(0)};`);
}

/** A figure's picture has the shape of its scene's view. */
function aspectRatioOf({ view }: Scene): number {
  return view ? Number((view.width / view.height).toPrecision(4)) : 1.7;
}

function labHeight({ balls }: Scene, { show, sliders, graphs }: Look): number {
  const has = (part: Switch): number => Number(show.includes(part));
  const charts =
    has('graphs') * Math.max(1, graphs.length) +
    has('energyBars') +
    has('momenta') +
    has('histogram');
  const rows = balls.length > 16 ? 3 : balls.length;
  return (
    28 * sliders.length +
    has('values') * (120 + 24 * rows) +
    235 * Math.ceil(charts / 2) +
    220 * has('impact') +
    140 * (has('tools') + has('downloads') + has('counters')) +
    40 * has('pressure')
  );
}

/** The height of all that stands above and below the picture. */
function heightAround({ scene, look }: SharedFigure): number {
  const hasArc = look.mode === 'sweep' && scene.obstacles.some(({ kind }) => kind === 'arc');
  return (
    AROUND.status +
    (scene.title ? AROUND.title : 0) +
    (look.controls ? AROUND[look.mode] : 0) +
    (hasArc ? AROUND.candidates : 0) +
    (look.show.includes('plots') ? AROUND.plots : 0) +
    (look.mode === 'simulation' ? labHeight(scene, look) : 0)
  );
}

function heightOf(figure: SharedFigure): number {
  const picture = Math.min(TALLEST_PICTURE, WIDTH / aspectRatioOf(figure.scene));
  return Math.ceil(picture + heightAround(figure) + SPARE);
}

/** It holds the figure's place until the script has run, and then is no longer shown. */
function placeholder(figure: SharedFigure): string {
  const picture = `aspect-ratio: ${aspectRatioOf(figure.scene)}; max-height: ${TALLEST_PICTURE}px`;
  return `<div style="width: 100%; ${picture}; box-sizing: content-box; padding-bottom: ${heightAround(figure)}px"></div>`;
}

export function iframeSnippet(figure: SharedFigure, embedPage: string, untitled: string): string {
  const { scene, look, language } = figure;
  const query = embedQuery(look, language);
  return [
    `<iframe src="${escaped(`${embedPage}${query}#${linkOf(scene)}`).replaceAll('&#38;', '&amp;')}"`,
    `  title="${escaped(scene.title || untitled)}"`,
    `  width="${WIDTH}" height="${heightOf(figure)}" style="border: 0; max-width: 100%"`,
    `  sandbox="allow-scripts allow-downloads" allow="fullscreen"></iframe>`,
  ].join('\n');
}

function element(figure: SharedFigure): string {
  const tag = FIGURES[figure.look.mode].tag;
  const options = Object.entries(attributesOf(figure.look, figure.language)).map(
    ([name, text]) => `${name}="${text}"`,
  );
  const scene = formatScene(figure.scene)
    .split('\n')
    .map((line) => escaped(line, "'"));
  return `<${tag} ${options.join(' ')} scene='${scene.join('\n')}'>\n${placeholder(figure)}\n</${tag}>`;
}

/** Markdown leaves alone all that follows a `<div>`, up to a blank line. */
export function scriptSnippet(figure: SharedFigure, scriptAddress: string): string {
  return `<div>\n<script src="${escaped(scriptAddress)}"></script>\n${element(figure)}\n</div>`;
}

/** A whole page, with the text of carom.js in it, after that of any of its parts. */
export function offlinePage(
  figure: SharedFigure,
  scripts: string | readonly string[],
  untitled: string,
): string {
  const { scene, language } = figure;
  const { theme } = figure.look;
  // These would end the element early or late. In a script they occur only where \x3C means "<".
  const inline = [scripts]
    .flat()
    .map((script) => `<script>${script.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`);
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${theme === 'system' ? 'light dark' : theme}">
<link rel="icon" href="data:,">
<title>${escaped(scene.title || untitled)}</title>
<main style="max-width: 900px; margin: 24px auto; --carom-max-height: 70vh">
${element(figure)}
</main>
${inline.join('\n')}
</html>
`;
}
