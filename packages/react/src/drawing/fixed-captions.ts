// Words that an author has placed. Labels make way for these, and never the other way round.
import type { GlyphOf } from './glyph.ts';
import { fitsOn, measure, wrapped, type Caption } from './text.ts';
import { clamp, isInFrame, rectAround, type View } from './view.ts';

const EDGE = 3;
const WIDEST_NOTE = 260;
const LINE_HEIGHT = 16;

/** A ball's name on the ball, or null if it has no room there. */
export function captionOnBall(tag: GlyphOf<'tag'>, view: View): Caption | null {
  if (!fitsOn(tag.text, tag.radius * view.scale)) return null;
  const { text, width, height } = measure(tag.text, false, Infinity);
  const box = rectAround(view.toScreen(tag.at), width, height);
  return { text, box, math: false, color: 'ink', term: tag.term, snug: true };
}

/** A note's lines, centred on its place but kept inside the frame. None if that is out of view. */
export function captionsOfNote(note: GlyphOf<'note'>, view: View): Caption[] {
  const at = view.toScreen(note.at);
  if (!isInFrame(at, view)) return [];
  const room = view.width - 2 * EDGE;
  const lines = wrapped(note.text, Math.min(WIDEST_NOTE, room))
    .slice(0, Math.floor((view.height - 2 * EDGE) / LINE_HEIGHT))
    .map((line) => measure(line, false, room));
  const width = Math.max(...lines.map((line) => line.width));
  const height = lines.length * LINE_HEIGHT;
  const x = clamp(at.x, EDGE + width / 2, view.width - EDGE - width / 2);
  const top = clamp(at.y - height / 2, EDGE, view.height - EDGE - height);
  return lines.map((line, index) => ({
    text: line.text,
    box: rectAround({ x, y: top + (index + 0.5) * LINE_HEIGHT }, line.width, line.height),
    math: false,
    color: note.color ?? 'ink',
  }));
}
