import { drawable, RADIANS, type Path } from '../drawing/path.ts';
import type { Stroke } from '../drawing/strokes.ts';
import { baseline, fontSize, haloWidth, isItalic, type Caption } from '../drawing/text.ts';
import { resolveColor, type Palette } from '../theme/palette.ts';

/** A canvas's context, set to the frame's pixels. */
export type Pen = CanvasRenderingContext2D;

function follow(pen: Pen, { pieces, closed }: Path, isFirst: boolean): void {
  let isDown = false;
  for (const piece of pieces) {
    if ('points' in piece) {
      for (const { x, y } of piece.points) {
        if (isDown) pen.lineTo(drawable(x), drawable(y));
        else pen.moveTo(drawable(x), drawable(y));
        isDown = true;
      }
    } else {
      const [x, y, radius] = [piece.center.x, piece.center.y, piece.radius];
      const from = piece.deg * RADIANS;
      // An arc is joined to what came before it. Alone and unmoved, a circle is painted faster.
      if (!isDown && !isFirst) pen.moveTo(x + radius * Math.cos(from), y + radius * Math.sin(from));
      pen.arc(x, y, radius, from, from + piece.turn * RADIANS, piece.turn < 0);
      isDown = true;
    }
  }
  if (closed && !isCircle(pieces)) pen.closePath();
}

function isCircle([first, second]: Path['pieces']): boolean {
  return !second && first !== undefined && 'turn' in first && first.turn === 360;
}

// A canvas keeps its last colour when it is given one that it cannot read.
function setColor(pen: Pen, color: string, palette: Palette): void {
  const resolved = resolveColor(color, palette);
  if (resolved === color) pen.fillStyle = pen.strokeStyle = palette.ink;
  pen.fillStyle = pen.strokeStyle = resolved;
}

/** Paints strokes, back to front. It leaves the pen's state changed. */
export function paintStrokes(pen: Pen, strokes: readonly Stroke[], palette: Palette): void {
  const outer = pen.globalAlpha;
  let [color, dash, alpha]: [string?, Stroke['dash']?, number?] = [];
  pen.lineCap = pen.lineJoin = 'round';
  const paint = ({ opacity, fillOpacity, width }: Stroke): void => {
    if (fillOpacity > 0) {
      if (alpha !== opacity * fillOpacity)
        pen.globalAlpha = outer * (alpha = opacity * fillOpacity);
      pen.fill();
    }
    if (width > 0) {
      if (alpha !== opacity) pen.globalAlpha = outer * (alpha = opacity);
      pen.stroke();
    }
  };
  for (const stroke of strokes) {
    if (stroke.color !== color) setColor(pen, (color = stroke.color), palette);
    if (stroke.dash !== dash) pen.setLineDash((dash = stroke.dash));
    pen.lineWidth = stroke.width;
    stroke.paths.forEach((path, index) => {
      const isFirst = index === 0 || stroke.separate === true;
      if (isFirst) pen.beginPath();
      follow(pen, path, isFirst);
      if (stroke.separate || index === stroke.paths.length - 1) paint(stroke);
    });
  }
  pen.globalAlpha = outer;
}

/** Paints captions, each over its halo. It leaves the pen's state changed. */
export function paintCaptions(pen: Pen, captions: readonly Caption[], palette: Palette): void {
  if (captions.length === 0) return;
  let font = '';
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.setLineDash([]);
  for (const caption of captions) {
    const { text, box, math } = caption;
    const family = math ? palette.mathFont : palette.font;
    const own = `${isItalic(caption) ? 'italic ' : ''}${fontSize(math)}px ${family}`;
    if (own !== font) pen.font = font = own;
    // The last number squeezes a font that is wider than the layout expected.
    const place = [box.x + box.width / 2, baseline(caption), box.width] as const;
    setColor(pen, caption.color, palette);
    pen.strokeStyle = palette.paper;
    pen.lineWidth = haloWidth(caption);
    pen.strokeText(text, ...place);
    pen.fillText(text, ...place);
  }
}
