import { vec, type Vec } from '@carom/core';
import type { ReactElement } from 'react';
import { styled, type Glyph, type MarkStyle, type PointSymbol } from '../drawing/glyph.ts';
import { ANGLE_RADIUS, DIRECTION_LENGTH } from '../drawing/signs.ts';
import { Ink } from '../picture/Ink.tsx';

/** A mark that can carry its name. */
export interface LabelledStyle extends MarkStyle {
  /** Set beside it, in italic maths. */
  readonly label?: string;
}

/** The props of `Label`. */
export interface LabelProps extends Pick<MarkStyle, 'color' | 'term'> {
  readonly at: Vec;
  readonly text: string;
  /** The side of `at` it prefers. It moves if another label or the frame is in the way. */
  readonly toward?: Vec;
  /** Sets it as small upright words rather than italic maths. */
  readonly words?: boolean;
}

function named(style: LabelledStyle, at: Vec, toward?: Vec, gap?: number): Glyph[] {
  const { label: text, color, term } = style;
  return text ? [{ kind: 'label', text, math: true, at, toward, gap, color, term }] : [];
}

/** Text near a point, kept clear of other labels and inside the frame. */
export function Label({ at, text, toward, words, color, term }: LabelProps): ReactElement {
  return (
    <Ink name="Label" glyphs={[{ kind: 'label', at, text, toward, math: !words, color, term }]} />
  );
}

/** A point. */
export function Point(
  props: LabelledStyle & { readonly at: Vec; readonly symbol?: PointSymbol },
): ReactElement {
  const { at, symbol = 'dot' } = props;
  const point: Glyph = { kind: 'point', at, symbol, ...styled(props, {}) };
  return <Ink name="Point" glyphs={[{ ...point, fit: symbol === 'dot' }, ...named(props, at)]} />;
}

/** An arrow from one point to another. */
export function Vector(
  props: LabelledStyle & { readonly from: Vec; readonly to: Vec },
): ReactElement {
  const { from, to } = props;
  const arrow: Glyph = { kind: 'arrow', from, to, fit: true, ...styled(props, {}) };
  const label = named(props, vec.lerp(from, to, 0.5), vec.leftNormal(vec.sub(to, from)));
  return <Ink name="Vector" glyphs={[arrow, ...label]} />;
}

/** An arrow that shows a direction alone, such as a normal. It has one length on screen. */
export function Direction(
  props: LabelledStyle & { readonly at: Vec; readonly direction: Vec },
): ReactElement {
  const { at, direction } = props;
  const arrow: Glyph = { kind: 'direction', at, direction, ...styled(props, {}) };
  const label = named(props, at, direction, DIRECTION_LENGTH - 4);
  return <Ink name="Direction" glyphs={[arrow, ...label]} />;
}

/** A thin line through points, or with `closed` a polygon. */
export function Line(
  props: LabelledStyle & { readonly points: readonly Vec[]; readonly closed?: boolean },
): ReactElement {
  const { points, closed } = props;
  const look = styled(props, { color: 'muted', strokeWidth: 1 });
  const [from, to] = points;
  const label =
    from && to ? named(props, vec.lerp(from, to, 0.5), vec.leftNormal(vec.sub(to, from))) : [];
  return <Ink name="Line" glyphs={[{ kind: 'line', points, closed, ...look }, ...label]} />;
}

/** The smaller angle at `at` between the points `from` and `to`. A right angle gets its square. */
export function Angle(
  props: LabelledStyle & { readonly at: Vec; readonly from: Vec; readonly to: Vec },
): ReactElement {
  const { at } = props;
  const [from, to] = [vec.unit(vec.sub(props.from, at)), vec.unit(vec.sub(props.to, at))];
  const sign: Glyph = { kind: 'angle', at, from, to, ...styled(props, { strokeWidth: 1 }) };
  const label = named(props, at, vec.add(from, to), ANGLE_RADIUS - 3);
  return (
    <Ink name="Angle" glyphs={vec.length(from) * vec.length(to) > 0 ? [sign, ...label] : []} />
  );
}
