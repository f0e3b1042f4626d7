import type { Rect } from '@carom/core';
import type { Color } from '../theme/palette.ts';

/** A line of text in its place, in pixels. */
export interface Caption {
  readonly text: string;
  readonly box: Rect;
  readonly math: boolean;
  readonly color: Color;
  readonly term?: string;
}

export function fontSize(math: boolean): number {
  return math ? 16 : 12;
}

/** The y of a caption's baseline. */
export function baseline({ box, math }: Caption): number {
  return box.y + box.height / 2 + fontSize(math) * 0.3;
}

function ems(character: string): number {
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
