'use client';

import { Children, cloneElement, isValidElement, useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { boundsOf, viewAround } from '../drawing/fit.ts';
import { createView, nominalSize, type View } from '../drawing/view.ts';
import type { Glyph } from '../drawing/glyph.ts';
import type { HandleSpec } from '../picture/handle-spec.ts';
import { INHERITED } from '../theme/palette.ts';
import { PictureContext, usePicture } from '../picture/context.ts';
import type { Framing } from '../drawing/framing.ts';
import { Registry } from '../picture/registry.ts';
import { SvgPicture } from './SvgPicture.tsx';

// react-konva's nodes are elements named by a string, which React DOM would take for HTML tags.
function withoutKonva(children: ReactNode): ReactNode {
  return Children.map(children, (child) => {
    if (!isValidElement<{ children?: ReactNode }>(child)) return child;
    const inner = child.props.children;
    if (typeof child.type === 'string') return withoutKonva(inner);
    const wraps = Array.isArray(inner) || isValidElement(inner);
    return wraps && typeof child.type !== 'function'
      ? cloneElement(child, undefined, withoutKonva(inner))
      : child;
  });
}

function stillView({ rect, aspectRatio, yUp }: Framing, glyphs: readonly Glyph[]): View {
  return createView(rect ?? viewAround(boundsOf(glyphs)), nominalSize(aspectRatio), yUp);
}

function Painted({ framing }: { readonly framing: Framing }): ReactElement {
  const glyphs = usePicture().glyphs.items().flat();
  return <SvgPicture glyphs={glyphs} view={stillView(framing, glyphs)} options={framing} />;
}

/** The picture on a server. The children note their glyphs, and a later sibling paints them. */
export function StillPicture(props: {
  readonly framing: Framing;
  readonly children: ReactNode;
}): ReactElement {
  const [registries] = useState(() => ({
    glyphs: new Registry<readonly Glyph[]>(),
    handles: new Registry<HandleSpec>(),
  }));
  const view = stillView(props.framing, []);
  return (
    <PictureContext.Provider value={{ ...registries, medium: 'still', view, palette: INHERITED }}>
      {withoutKonva(props.children)}
      <Painted framing={props.framing} />
    </PictureContext.Provider>
  );
}
