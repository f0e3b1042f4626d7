import { CaromError } from '@carom/core';
import { checkLimit } from './limits.ts';

export const XLINK = 'http://www.w3.org/1999/xlink';

/** Is this text meant as an SVG file? Scenes and snippets that only hold one are not. */
export function isSvg(text: string): boolean {
  const firstTag = /<(?![!?])([\w:]+)/.exec(text.replace(/<!--[^]*?(-->|$)/g, ''))?.[1];
  return text.trimStart().startsWith('<') && /^(\w+:)?svg$/.test(firstTag ?? '');
}

/** Illustrator names namespaces and styles by entities. The length is checked before they are spelled out. */
function checkEntities(text: string): void {
  const lengths = new Map<string, number>();
  const declared = /<!ENTITY\s+(%\s+)?([^\s"']+)\s+(?:"([^"]*)"|'([^']*)')/g;
  for (const [, isParameter, name = '', double, single] of text.matchAll(declared)) {
    const value = double ?? single ?? '';
    if (isParameter || /&(?!amp;|lt;|gt;|quot;|apos;)/.test(value)) {
      throw new CaromError(
        'syntax',
        'entities',
        name,
        'The SVG has an entity that is made of others',
      );
    }
    lengths.set(name, Math.max(value.length, lengths.get(name) ?? 0));
  }
  let total = text.length;
  for (const [, name = ''] of text.matchAll(/&([^\s&;]+);/g)) total += lengths.get(name) ?? 0;
  checkLimit('characters', total);
}

/** Markup copied out of a web page has no need to declare `xlink`, but XML does. */
function withXlink(text: string): string {
  if (!text.includes('xlink:') || text.includes('xmlns:xlink')) return text;
  return text.replace(/<svg(?=[\s>])/, `<svg xmlns:xlink="${XLINK}"`);
}

/** The root of a document that belongs to no window, and so runs no script and loads nothing. */
export function parseSvg(text: string): Element {
  checkLimit('characters', text.length);
  checkEntities(text);
  const parsed = new DOMParser().parseFromString(withXlink(text.trimStart()), 'image/svg+xml');
  const fault = parsed.querySelector('parsererror');
  if (fault || parsed.documentElement.localName !== 'svg') {
    const line = /line\D{1,9}(\d+)/i.exec(fault?.textContent ?? '')?.[1];
    const where = line ? `, from line ${line}` : '';
    const message = `This is not well-formed SVG${where}`;
    const error = new CaromError('syntax', '', text.slice(0, 60), message);
    throw Object.assign(error, line && { line: Number(line) });
  }
  return parsed.documentElement;
}
