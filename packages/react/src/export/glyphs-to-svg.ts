import { checkSize } from '../drawing/check.ts';
import { boundsOf, viewAround } from '../drawing/fit.ts';
import { framingOf, type ViewProps } from '../drawing/framing.ts';
import type { Glyph } from '../drawing/glyph.ts';
import { rounded } from '../drawing/path.ts';
import { createView, NOMINAL_WIDTH, nominalSize } from '../drawing/view.ts';
import { paintSvg, SVG_DEFAULTS } from '../painters/svg.ts';
import { DARK, LIGHT, type Palette } from '../theme/palette.ts';
import { toXml } from './xml.ts';

/** How an exported picture looks. */
export interface SvgLook extends ViewProps {
  /** In pixels. Default 600. */
  readonly width?: number;
  /** Default `light`. */
  readonly theme?: 'light' | 'dark';
  /** Colours and fonts that replace the theme's. */
  readonly palette?: Partial<Palette>;
}

/** What a screen reader is told of an exported picture. */
export interface SvgText {
  readonly title: string;
  readonly description: string;
  readonly language: string;
}

/** Any glyphs as a standalone SVG document. */
export function glyphsToSvg(glyphs: readonly Glyph[], look: SvgLook, text: SvgText): string {
  const { width = NOMINAL_WIDTH } = look;
  checkSize(width, 'width');
  const palette = { ...(look.theme === 'dark' ? DARK : LIGHT), ...look.palette };
  const framing = framingOf(look);
  const rect = framing.rect ?? viewAround(boundsOf(glyphs));
  const view = createView(rect, nominalSize(framing.aspectRatio, width), framing.yUp);
  const size = { width: rounded(view.width), height: rounded(view.height) };
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${size.width} ${size.height}`,
    ...size,
    role: 'img',
    lang: text.language,
    ...SVG_DEFAULTS,
  };
  return toXml({ tag: 'svg', attributes }, [
    { tag: 'title', attributes: {}, text: text.title },
    { tag: 'desc', attributes: {}, text: text.description },
    { tag: 'rect', attributes: { ...size, fill: palette.paper } },
    ...paintSvg(glyphs, view, framing, palette),
  ]);
}
