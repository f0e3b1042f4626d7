import type { Stroke } from '../drawing/strokes.ts';
import type { Palette } from '../theme/palette.ts';
import { paintStrokes, type Pen } from './canvas.ts';

/** Fewer strokes than this are painted faster than a bitmap of them is copied. */
const MANY = 200;
/** A detailed outline is one stroke of many pieces. */
const MANY_PIECES = 4000;

interface Kept {
  readonly strokes: readonly Stroke[];
  readonly palette: Palette;
  /** The canvas's size and transform. */
  readonly setting: string;
  bitmap?: HTMLCanvasElement;
}

const kept = /* @__PURE__ */ new WeakMap<HTMLCanvasElement, Kept>();

function bitmapOf(pen: Pen, { strokes, palette }: Kept): HTMLCanvasElement | undefined {
  const { width, height } = pen.canvas;
  const bitmap = Object.assign(document.createElement('canvas'), { width, height });
  const own = width * height > 0 ? bitmap.getContext('2d') : null;
  if (!own) return undefined;
  bitmap.addEventListener('contextrestored', () => kept.delete(pen.canvas));
  own.setTransform(pen.getTransform());
  paintStrokes(own, strokes, palette);
  return bitmap;
}

function isLong(strokes: readonly Stroke[]): boolean {
  if (strokes.length >= MANY) return true;
  let count = 0;
  for (const { paths } of strokes) for (const { pieces } of paths) count += pieces.length;
  return count >= MANY_PIECES;
}

/** As `paintStrokes`. A long list that comes again, as the walls do under a drag or a run, is copied from a bitmap. */
export function paintKeptStrokes(pen: Pen, strokes: readonly Stroke[], palette: Palette): void {
  if (!isLong(strokes) || pen.globalAlpha < 1) return paintStrokes(pen, strokes, palette);
  const { canvas } = pen;
  const setting = [canvas.width, canvas.height, pen.getTransform()].join();
  const last = kept.get(canvas);
  const isSame = last?.strokes === strokes && last.palette === palette && last.setting === setting;
  if (!isSame) {
    // Safari limits the memory of canvases, and is slow to collect them.
    if (last?.bitmap) last.bitmap.width = 0;
    kept.set(canvas, { strokes, palette, setting });
  }
  const bitmap = isSame && (last.bitmap ??= bitmapOf(pen, last));
  if (!bitmap) return paintStrokes(pen, strokes, palette);
  pen.save();
  pen.resetTransform();
  pen.drawImage(bitmap, 0, 0);
  pen.restore();
}
