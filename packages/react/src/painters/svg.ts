import { backdrop, type BackdropOptions } from '../drawing/backdrop.ts';
import type { Glyph } from '../drawing/glyph.ts';
import { layOutLabels } from '../drawing/labels.ts';
import { pathData, rounded } from '../drawing/path.ts';
import { strokesOf, type Stroke } from '../drawing/strokes.ts';
import { baseline, fontSize, haloWidth, isItalic, type Caption } from '../drawing/text.ts';
import type { View } from '../drawing/view.ts';
import { resolveColor, type Palette } from '../theme/palette.ts';

/** An SVG element, with its attributes named as React names them. */
export interface SvgNode {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | number | undefined>>;
  readonly text?: string;
}

/** What every path and text of a picture inherits. */
export const SVG_DEFAULTS = {
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
  textAnchor: 'middle',
} as const;

function pathNode(stroke: Stroke, palette: Palette): SvgNode {
  const color = resolveColor(stroke.color, palette);
  const filled = stroke.fillOpacity > 0;
  const outline = {
    stroke: color,
    strokeWidth: stroke.width,
    strokeDasharray: stroke.dash.join(' ') || undefined,
  };
  const attributes = {
    d: pathData(stroke.paths),
    fill: filled ? color : 'none',
    fillOpacity: filled ? stroke.fillOpacity : undefined,
    opacity: stroke.opacity < 1 ? rounded(stroke.opacity) : undefined,
    ...(stroke.width > 0 && outline),
  };
  return { tag: 'path', attributes };
}

// The halo is a text of its own, since LibreOffice ignores `paint-order` and would paint it on top.
function textNodes(caption: Caption, palette: Palette): SvgNode[] {
  const { text, box, math } = caption;
  const setting = {
    x: rounded(box.x + box.width / 2),
    y: rounded(baseline(caption)),
    fontSize: fontSize(math),
    fontFamily: math ? palette.mathFont : palette.font,
    fontStyle: isItalic(caption) ? 'italic' : undefined,
  };
  const halo = { fill: palette.paper, stroke: palette.paper, strokeWidth: haloWidth(caption) };
  const letters = { fill: resolveColor(caption.color, palette) };
  return [{ ...halo, 'aria-hidden': 'true' }, letters].map((paint) => ({
    tag: 'text',
    attributes: { ...setting, ...paint },
    text,
  }));
}

/** A whole picture, back to front. */
export function paintSvg(
  glyphs: readonly Glyph[],
  view: View,
  options: BackdropOptions,
  palette: Palette,
): SvgNode[] {
  const paths = (strokes: Stroke[]): SvgNode[] =>
    strokes.filter((stroke) => stroke.paths.length > 0).map((stroke) => pathNode(stroke, palette));
  const texts = (captions: Caption[]): SvgNode[] =>
    captions.flatMap((one) => textNodes(one, palette));
  const behind = backdrop(options, view);
  const { captions, leaders } = layOutLabels(glyphs, view, [], behind.taken);
  return [
    ...paths(behind.strokes),
    ...texts(behind.captions),
    ...paths([...glyphs.flatMap((glyph) => strokesOf(glyph, view)), ...leaders]),
    ...texts(captions),
  ];
}
