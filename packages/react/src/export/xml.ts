import type { SvgNode } from '../painters/svg.ts';

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};
// XML cannot hold control characters or half a surrogate pair, even as entities.
const FORBIDDEN = /[^\t\n\r\x20-\u{d7ff}\u{e000}-\u{fffd}\u{10000}-\u{10ffff}]/gu;

/** Text for XML or HTML, between tags or double quotes. `standIn` replaces what XML cannot hold. */
export function escapeXml(text: string, standIn: string = '\ufffd'): string {
  return text.replace(FORBIDDEN, standIn).replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign);
}

// A whole picture may be pasted between single quotes.
const escaped = (text: string): string => escapeXml(text).replaceAll("'", '&#39;');

function attributeName(name: string): string {
  return name === 'viewBox' ? name : name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** An element as text, with every value escaped. */
export function toXml(
  { tag, attributes, text = '' }: SvgNode,
  children: readonly SvgNode[] = [],
): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${attributeName(name)}="${escaped(String(value))}"`);
  const content = escaped(text) + children.map((child) => toXml(child)).join('');
  return `<${tag}${written.join('')}>${content}</${tag}>`;
}
