import { decodeScene, parseScene, SCENE_LIMITS, type Scene } from '@carom/core';
import { FIGURES } from '../export/figure.ts';
import { lookInElement, lookInProps, lookInQuery } from '../share/settings.ts';
import type { Remark } from '../state/editor.ts';
import type { Look } from '../state/look.ts';
import { isSvg } from '../svg/import-svg.ts';
import { readSvg } from './read-svg.ts';
import { Refusal } from './refusal.ts';

export interface Opened {
  readonly scene: Scene;
  readonly look?: Look;
  readonly notice?: Remark;
}

const LINK = /^(?:https?:\/\/|(?:[^\s#{<]*#)?v\d+\.)/;
const FENCE = /^```\w*\s*(?=<|import\s)/;

function fromLink(link: string): Opened {
  const hash = link.indexOf('#');
  const scene = decodeScene(/^https?:/.test(link) ? link : link.slice(hash + 1));
  if (hash <= 0) return { scene };
  const [, query = ''] = link.slice(0, hash).split('?');
  // An address that is copied out of an iframe's code is still escaped.
  return { scene, look: lookInQuery(query.replaceAll('&amp;', '&')) };
}

/** A snippet or page that the playground exported. A template runs and loads nothing. */
function fromHtml(html: string): Opened {
  const { content } = Object.assign(document.createElement('template'), { innerHTML: html });
  const element = content.querySelector('[scene]');
  if (element) {
    const mode = element.localName === FIGURES.simulation.tag ? 'simulation' : 'sweep';
    const text = element.getAttribute('scene')?.trim() ?? '';
    const scene = LINK.test(text) ? fromLink(text).scene : parseScene(text);
    return { scene, look: lookInElement(element, mode) };
  }
  const address = content.querySelector('iframe')?.getAttribute('src');
  if (address) return fromLink(address);
  throw new Refusal((words) => words.noFigure);
}

/** The React export, perhaps reformatted. It is read as text, and never run. */
function fromReact(code: string): Opened {
  const start = code.indexOf('= {', code.indexOf('const scene')) + 2;
  const end = code.indexOf('\n}', start) + 2;
  const tag = /<([A-Z]\w*)([^<>]*)>/.exec(code.slice(end));
  if (start < 2 || end < 2 || !tag) throw new Refusal((words) => words.noFigure);
  // The blank lines make an error's line that of the code.
  const scene = parseScene(code.slice(0, start).replace(/[^\n]+/g, '') + code.slice(start, end));
  const mode = tag[1] === FIGURES.simulation.component ? 'simulation' : 'sweep';
  return { scene, look: lookInProps(tag[2] ?? '', mode) };
}

/** The scene in some text: JSON as people paste it, a share link, an SVG, or any export that holds one. */
export function readScene(text: string): Opened {
  if (text.length > SCENE_LIMITS.textLength) return { scene: parseScene(text) };
  const start = text.trim().replace(FENCE, '');
  if (LINK.test(start)) return fromLink(start);
  if (start.startsWith('<')) return isSvg(start) ? readSvg(start) : fromHtml(start);
  return /^import\s/m.test(start) ? fromReact(start) : { scene: parseScene(text) };
}

/** A file's text. Windows tools often write UTF-16, which starts with a mark that says so. */
export async function textOf(file: File): Promise<string> {
  const limit = SCENE_LIMITS.textLength;
  if (file.size > limit) throw new Refusal((words) => words.fileTooLarge(file.size, limit));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal((words) => words.notText);
  }
}
