import { pathData } from '../drawing/path.ts';
import type { Stroke } from '../drawing/strokes.ts';
import { baseline, fontSize, type Caption } from '../drawing/text.ts';
import { resolveColor, type Palette } from '../theme/palette.ts';

export function paintStroke(pen: CanvasRenderingContext2D, stroke: Stroke, palette: Palette): void {
  const path = new Path2D(pathData(stroke.paths));
  const opacity = pen.globalAlpha * stroke.opacity;
  pen.save();
  pen.fillStyle = pen.strokeStyle = resolveColor(stroke.color, palette);
  if (stroke.fillOpacity > 0) {
    pen.globalAlpha = opacity * stroke.fillOpacity;
    pen.fill(path);
  }
  if (stroke.width > 0) {
    pen.globalAlpha = opacity;
    pen.lineWidth = stroke.width;
    pen.lineCap = pen.lineJoin = 'round';
    pen.setLineDash([...stroke.dash]);
    pen.stroke(path);
  }
  pen.restore();
}

export function paintCaption(
  pen: CanvasRenderingContext2D,
  caption: Caption,
  palette: Palette,
): void {
  const { text, box, math } = caption;
  // The last number squeezes a font that is wider than the layout expected.
  const place = [box.x + box.width / 2, baseline(caption), box.width] as const;
  pen.save();
  pen.font = `${math ? 'italic ' : ''}${fontSize(math)}px ${math ? palette.mathFont : palette.font}`;
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.lineWidth = 4;
  pen.strokeStyle = palette.paper;
  pen.strokeText(text, ...place);
  pen.fillStyle = resolveColor(caption.color, palette);
  pen.fillText(text, ...place);
  pen.restore();
}
