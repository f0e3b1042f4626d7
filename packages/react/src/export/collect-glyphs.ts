import { Fragment, isValidElement, type ReactNode } from 'react';
import type { Glyph } from '../drawing/glyph.ts';
import { Ink, type InkProps } from '../picture/Ink.tsx';

type Mark = (props: unknown) => ReactNode;

/** The glyphs of the kit's own marks. These use no hooks, so they can be called without React. */
export function collectGlyphs(node: ReactNode): readonly Glyph[] {
  if (Array.isArray(node)) return node.flatMap(collectGlyphs);
  if (!isValidElement<InkProps & { children?: ReactNode }>(node)) return [];
  if (node.type === Ink) return node.props.glyphs;
  return collectGlyphs(
    node.type === Fragment ? node.props.children : (node.type as Mark)(node.props),
  );
}
