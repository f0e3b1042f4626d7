import { decodeScene, parseScene, SCENE_LIMITS, type Scene } from '@carom/core';
import { FIGURES } from '../export/figure.ts';
import { lookInElement, lookInProps, lookInQuery, SETTING_NAMES } from '../share/settings.ts';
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

/** What says where a figure is or how the page lays it out, and nothing of what it shows. */
const NO_SETTING =
  /^(?:scene|src|mode|lang|locale|(?:default)?value|id|class(?:name)?|style|key|(?:data|aria)-.*)$/i;
const LONGEST_UNCHECKED = 1_000_000;

/** Of the attributes or props that a figure was given, tells of those that the playground cannot hold. */
function leftOut(names: Iterable<string>): Pick<Opened, 'notice'> {
  const lost = [...names].filter((name) => !SETTING_NAMES.has(name) && !NO_SETTING.test(name));
  return lost.length > 0 ? { notice: (words) => words.leftOut(lost) } : {};
}

function fromLink(link: string): Opened {
  const hash = link.indexOf('#');
  const scene = decodeScene(/^https?:/.test(link) ? link : link.slice(hash + 1));
  if (hash <= 0) return { scene };
  const [page = '', escaped = ''] = link.slice(0, hash).split('?');
  // An address that is copied out of an iframe's code is still escaped.
  const query = escaped.replaceAll('&amp;', '&');
  const options = /embed(?:\.html)?$/.test(page) ? new URLSearchParams(query).keys() : [];
  return { scene, look: lookInQuery(query), ...leftOut(options) };
}

/** A snippet or page that the playground exported. A template runs and loads nothing. */
function fromHtml(html: string): Opened {
  const { content } = Object.assign(document.createElement('template'), { innerHTML: html });
  const element = content.querySelector(
    '[scene], carom-simulation, carom-swept-balls, carom-ball-arc',
  );
  if (element) {
    const mode = element.localName === FIGURES.simulation.tag ? 'simulation' : 'sweep';
    const text = (element.getAttribute('scene') ?? element.getAttribute('src') ?? '').trim();
    if (!element.hasAttribute('scene') && !/(?:^|#)v\d+\./.test(text))
      throw new Refusal((words) => words.sceneElsewhere);
    const scene = LINK.test(text) ? fromLink(text).scene : parseScene(text);
    return { scene, look: lookInElement(element, mode), ...leftOut(element.getAttributeNames()) };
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
  const props = tag[2] ?? '';
  const names = props.replace(/=(?:"[^"]*"|'[^']*'|\{[^}]*\}+)/g, '').match(/[\w-]+/g) ?? [];
  return { scene, look: lookInProps(props, mode), ...leftOut(names) };
}

/** The scene in some text: JSON as people paste it, a share link, an SVG, or any export that holds one. */
export function readScene(text: string): Opened {
  if (text.length > SCENE_LIMITS.textLength) return { scene: parseScene(text) };
  const start = text.trim().replace(FENCE, '');
  if (LINK.test(start)) return fromLink(start);
  if (start.startsWith('<')) return isSvg(start) ? readSvg(start) : fromHtml(start);
  return /^import\s/m.test(start) ? fromReact(start) : { scene: parseScene(text) };
}

/** What some refused text holds, if it is JSON. It serves to name the item at fault. */
export function uncheckedScene(text: string): unknown {
  try {
    return text.length > LONGEST_UNCHECKED ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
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
