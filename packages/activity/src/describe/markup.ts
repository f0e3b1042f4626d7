import temml from 'temml';
import { splitText } from '../format/text.ts';
import { escapeXml } from '../kit.ts';

/** Text for HTML or XML, between tags or double quotes. */
export const escaped = (text: string): string => escapeXml(text, ' ');

export const proseToHtml = (text: string): string => escaped(text).replace(/\r?\n/g, '<br>');

// A few definitions can expand to megabytes, and a reference is a link.
const REFUSED =
  /\\(?:[egx]?def|let|futurelet|(?:re)?newcommand|providecommand|(?:eq)?ref|label)(?![a-zA-Z])/;

/** TeX as MathML, which needs no fonts. Null if it is wrong, or would link, load, style or define anything. */
export function texToMathMl(tex: string): string | null {
  if (REFUSED.test(tex)) return null;
  try {
    return temml.renderToString(tex, { throwOnError: true, trust: false, maxSize: [10, 100] });
  } catch {
    return null;
  }
}

export const texAsCode = (tex: string): string => `<code>${escaped(tex)}</code>`;

/** A question's text as HTML. Nothing in it can become a tag. */
export const textToHtml = (text: string): string =>
  splitText(text)
    .map((part) =>
      part.isTex ? (texToMathMl(part.text) ?? texAsCode(part.text)) : proseToHtml(part.text),
    )
    .join('');
