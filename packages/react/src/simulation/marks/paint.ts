import type { Glyph } from '../../drawing/glyph.ts';
import type { Path } from '../../drawing/path.ts';
import { strokesOf } from '../../drawing/strokes.ts';
import type { View } from '../../drawing/view.ts';
import { resolveColor, type Color, type Palette } from '../../theme/palette.ts';
import type { WorldFrame } from '../types.ts';
import { glyphsBehind, glyphsInFront, type Painting } from './glyphs.ts';
import { ballColor, ballLook, shownRadius } from './look.ts';

type Pen = CanvasRenderingContext2D;

const RADIANS = Math.PI / 180;

// Straight to the pen: the path data that still marks go through is too slow to write every frame.
function follow(pen: Pen, { pieces, closed }: Path): void {
  pieces.forEach((piece, index) => {
    if ('points' in piece) {
      piece.points.forEach(({ x, y }, at) =>
        index + at === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y),
      );
    } else {
      const { center, radius, deg, turn } = piece;
      pen.arc(center.x, center.y, radius, deg * RADIANS, (deg + turn) * RADIANS, turn < 0);
    }
  });
  if (closed) pen.closePath();
}

function paintGlyphs(pen: Pen, glyphs: readonly Glyph[], view: View, palette: Palette): void {
  for (const { paths, color, width, fillOpacity, opacity } of glyphs.flatMap((glyph) =>
    strokesOf(glyph, view),
  )) {
    pen.fillStyle = pen.strokeStyle = resolveColor(color, palette);
    pen.beginPath();
    for (const path of paths) follow(pen, path);
    pen.globalAlpha = opacity * fillOpacity;
    if (fillOpacity > 0) pen.fill();
    pen.globalAlpha = opacity;
    pen.lineWidth = width;
    if (width > 0) pen.stroke();
  }
}

/** Paints all that moves, in the frame's pixels. `centers` is room for two numbers a ball. */
export function paintFrame(
  pen: Pen,
  frame: WorldFrame,
  painting: Painting,
  { view, palette }: { readonly view: View; readonly palette: Palette },
  centers: Float64Array,
): void {
  pen.save();
  pen.lineCap = pen.lineJoin = 'round';
  paintGlyphs(pen, glyphsBehind(frame, painting), view, palette);

  const { balls } = painting.start;
  const origin = view.toScreen({ x: 0, y: 0 });
  const scaleY = view.yUp ? -view.scale : view.scale;
  let inked: Color | undefined;
  let alpha = -1;
  frame.world.positions(centers);
  balls.forEach((ball, index) => {
    const x = origin.x + (centers[2 * index] ?? 0) * view.scale;
    const y = origin.y + (centers[2 * index + 1] ?? 0) * scaleY;
    const radius = shownRadius(ball.radius * view.scale, balls.length);
    if (x < -radius || y < -radius || x > view.width + radius || y > view.height + radius) return;
    const color = ballColor(index, balls.length, painting.colors);
    if (color !== inked) pen.fillStyle = pen.strokeStyle = resolveColor((inked = color), palette);
    const { strokeWidth, fillOpacity } = ballLook(radius, frame.escaped?.has(index) ?? false);
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    if (alpha !== fillOpacity) pen.globalAlpha = alpha = fillOpacity;
    pen.fill();
    if (strokeWidth === 0) return;
    pen.globalAlpha = alpha = 1;
    pen.lineWidth = strokeWidth;
    pen.stroke();
  });

  paintGlyphs(pen, glyphsInFront(frame, painting), view, palette);
  pen.restore();
}
