import { formatScene } from '../scene/format.ts';
import { linkOf } from '../scene/link.ts';
import { homeView } from '../scene/measures.ts';
import { attributesOf, embedQuery } from '../share/settings.ts';
import { FIGURES, type SharedFigure } from './figure.ts';

const WIDTH = 720;
// In pixels. An iframe on a page with no scripts cannot grow, so it starts with room for all.
const ROOM = { picture: 440, title: 34, words: 110, controls: 140, plots: 150 };

function escaped(text: string, quote: '"' | "'" = '"'): string {
  return text.replace(new RegExp(`[&<>\r\n${quote}]`, 'g'), (sign) => `&#${sign.charCodeAt(0)};`);
}

function heightOf({ scene, look }: SharedFigure): number {
  const { width, height } = homeView(scene);
  const picture = Math.min(ROOM.picture, scene.view ? (WIDTH * height) / width : Infinity);
  const title = scene.title ? ROOM.title : 0;
  const plots = look.show.includes('plots') ? ROOM.plots : 0;
  return Math.ceil(picture + title + ROOM.words + (look.controls ? ROOM.controls : 0) + plots);
}

export function iframeSnippet(figure: SharedFigure, embedPage: string, untitled: string): string {
  const { scene, look, language } = figure;
  const query = embedQuery(look, language);
  return [
    `<iframe src="${escaped(`${embedPage}${query}#${linkOf(scene)}`).replaceAll('&#38;', '&amp;')}"`,
    `  title="${escaped(scene.title || untitled)}"`,
    `  width="${WIDTH}" height="${heightOf(figure)}" style="border: 0; max-width: 100%"`,
    `  sandbox="allow-scripts"></iframe>`,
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
  return `<${tag} ${options.join(' ')} scene='${scene.join('\n')}'></${tag}>`;
}

/** Markdown leaves alone all that follows a `<div>`, up to a blank line. */
export function scriptSnippet(figure: SharedFigure, scriptAddress: string): string {
  return `<div>\n<script src="${escaped(scriptAddress)}"></script>\n${element(figure)}\n</div>`;
}

/** A whole page, with the text of carom.js in it. */
export function offlinePage(figure: SharedFigure, script: string, untitled: string): string {
  const { scene, language } = figure;
  const { theme } = figure.look;
  // These would end the element early or late. In a script they occur only where \x3C means "<".
  const inline = script.replace(/<(?=\/script|!--)/gi, '\\x3C');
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
<script>${inline}</script>
</html>
`;
}
