import type { Rect } from '@carom/core';
import type { Color } from '../theme/palette.ts';

/** A line of text in its place, in pixels. */
export interface Caption {
  readonly text: string;
  readonly box: Rect;
  readonly math: boolean;
  readonly color: Color;
  readonly term?: string;
  /** It lies on a ball, which a wide halo would blot. */
  readonly snug?: boolean;
}

export function haloWidth({ snug }: Caption): number {
  return snug ? 2.5 : 4;
}

// The mathematical letters of Unicode bring their own slant and weight.
const STYLED_LETTER = /[\u{1D400}-\u{1D7FF}]/u;

export function isItalic({ math, text }: Caption): boolean {
  return math && !STYLED_LETTER.test(text);
}

export function fontSize(math: boolean): number {
  return math ? 16 : 12;
}

/** The y of a caption's baseline. */
export function baseline({ box, math }: Caption): number {
  return box.y + box.height / 2 + fontSize(math) * 0.3;
}

function ems(character: string): number {
  if (STYLED_LETTER.test(character)) return 0.66;
  if (character >= '\u2e80') return character.length > 1 ? 1.3 : 1;
  if (/[ iljtfr.,:;'|!()₀-₉]/.test(character)) return 0.38;
  if (/[mwMW@%…]/.test(character)) return 0.95;
  return /[a-z\d]/.test(character) ? 0.58 : 0.74;
}

/**
 * The room a text takes, cut short with an ellipsis if it is wider than `limit`.
 * It is estimated, on the generous side, so that a server and a browser agree.
 */
export function measure(
  whole: string,
  math: boolean,
  limit: number,
): { text: string; width: number; height: number } {
  const size = fontSize(math);
  const height = size + 3;
  let [text, width] = ['', 2];
  let shortened = { text: '…', width: size, height };
  for (const character of whole) {
    text += character;
    width += ems(character) * size;
    if (width > limit) return shortened;
    if (width + size <= limit) shortened = { text: `${text}…`, width: width + size, height };
  }
  return { text, width, height };
}

/** Whether a name has room on a disc of this radius in pixels. */
export function fitsOn(text: string, radius: number): boolean {
  const { width } = measure(text, false, Infinity);
  // The ink of a line is lower and narrower than its box.
  return Math.hypot(width - 2, 9) <= 2 * radius;
}

/** Lines no wider than `limit`, broken at spaces and between Chinese characters. */
export function wrapped(text: string, limit: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    let line = '';
    for (const word of paragraph.match(
      /[\u2e80-\u9fff][，。、；：？！）”]*| *[^ \u2e80-\u9fff]+| +/g,
    ) ?? []) {
      if (line && measure(line + word, false, Infinity).width > limit) {
        lines.push(line);
        line = word.trimStart();
      } else {
        line += word;
      }
    }
    return [...lines, line];
  });
}
