'use client';

import { createElement, type ReactElement } from 'react';
import type { BackdropOptions } from '../drawing/backdrop.ts';
import type { Glyph } from '../drawing/glyph.ts';
import { rounded } from '../drawing/path.ts';
import type { View } from '../drawing/view.ts';
import { paintSvg, SVG_DEFAULTS } from '../painters/svg.ts';
import { INHERITED } from '../theme/palette.ts';

interface SvgPictureProps {
  readonly glyphs: readonly Glyph[];
  readonly view: View;
  readonly options: BackdropOptions;
}

export function SvgPicture({ glyphs, view, options }: SvgPictureProps): ReactElement {
  const viewBox = `0 0 ${rounded(view.width)} ${rounded(view.height)}`;
  return (
    <svg className="carom-layer" viewBox={viewBox} aria-hidden {...SVG_DEFAULTS}>
      {paintSvg(glyphs, view, options, INHERITED).map(({ tag, attributes, text }, key) =>
        createElement(tag, { ...attributes, key }, text),
      )}
    </svg>
  );
}
