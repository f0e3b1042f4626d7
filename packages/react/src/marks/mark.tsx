import type { ReactElement } from 'react';
import type { Glyph } from '../drawing/glyph.ts';
import { Ink } from '../picture/Ink.tsx';
import { drawnStill } from '../picture/still-children.ts';

/** A component that draws in a `Figure`, and has no state of its own. */
export type MarkComponent<Props> = (props: Props) => ReactElement;

/** The component of a plain function from props to glyphs. An export calls that function itself. */
export function mark<Props>(
  name: string,
  glyphsOf: (props: Props) => readonly Glyph[],
): MarkComponent<Props> {
  const Mark: MarkComponent<Props> = (props) => <Ink name={name} glyphs={glyphsOf(props)} />;
  return drawnStill(Object.assign(Mark, { displayName: name }));
}
