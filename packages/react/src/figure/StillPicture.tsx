'use client';

import type { ReactElement, ReactNode } from 'react';
import { boundsOf, viewAround } from '../drawing/fit.ts';
import { createView, nominalSize, type View } from '../drawing/view.ts';
import type { Glyph } from '../drawing/glyph.ts';
import { INHERITED } from '../theme/palette.ts';
import { PictureContext, usePicture, type Picture } from '../picture/context.ts';
import type { Framing } from '../drawing/framing.ts';
import { BASE_LAYER, type FigureLayer } from '../picture/layer.ts';
import { Registry } from '../picture/registry.ts';
import { onlyMarks, withoutKonva } from '../picture/still-children.ts';
import { Boundary } from './Boundary.tsx';
import { SvgPicture } from './SvgPicture.tsx';

function stillView({ rect, aspectRatio, yUp }: Framing, glyphs: readonly Glyph[]): View {
  return createView(rect ?? viewAround(boundsOf(glyphs)), nominalSize(aspectRatio), yUp);
}

function Painted({ framing }: { readonly framing: Framing }): ReactElement {
  const glyphs = usePicture().glyphs.items();
  return <SvgPicture glyphs={glyphs} view={stillView(framing, glyphs)} options={framing} />;
}

/** The picture until there is a canvas. The children note their glyphs, and a later sibling paints them. */
export function StillPicture(props: {
  readonly framing: Framing;
  /** Whether a server has rendered these children, which shows that they can do without Konva. */
  readonly served: boolean;
  readonly base: FigureLayer | undefined;
  readonly children: ReactNode;
}): ReactElement {
  // New registries make every mark note its glyphs again, so those that have gone leave none.
  const picture: Picture = {
    medium: 'still',
    view: stillView(props.framing, []),
    palette: INHERITED,
    glyphs: new Registry(),
    handles: new Registry(),
    frame: { current: null },
  };
  picture.glyphs.set(BASE_LAYER, props.base?.glyphs ?? []);
  return (
    <PictureContext.Provider value={picture}>
      {/* The canvas will meet the same error, and report it. */}
      <Boundary>{(props.served ? withoutKonva : onlyMarks)(props.children)}</Boundary>
      <Painted framing={props.framing} />
    </PictureContext.Provider>
  );
}
