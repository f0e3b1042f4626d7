import { vec, type Vec } from '@carom/core';
import { styled, type Glyph, type MarkStyle, type PointSymbol } from '../drawing/glyph.ts';
import { ANGLE_RADIUS, DIRECTION_LENGTH } from '../drawing/signs.ts';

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

export interface PointProps extends LabelledStyle {
  readonly at: Vec;
  readonly symbol?: PointSymbol;
}

export interface VectorProps extends LabelledStyle {
  readonly from: Vec;
  readonly to: Vec;
}

export interface DirectionProps extends LabelledStyle {
  readonly at: Vec;
  readonly direction: Vec;
}

export interface LineProps extends LabelledStyle {
  readonly points: readonly Vec[];
  readonly closed?: boolean;
}

export interface AngleProps extends VectorProps {
  readonly at: Vec;
}

function named(style: LabelledStyle, at: Vec, toward?: Vec, gap?: number): Glyph[] {
  const { label: text, color, term } = style;
  return text ? [{ kind: 'label', text, math: true, at, toward, gap, color, term }] : [];
}

function namedAlong(style: LabelledStyle, from: Vec, to: Vec): Glyph[] {
  return named(style, vec.lerp(from, to, 0.5), vec.leftNormal(vec.sub(to, from)));
}

export function labelGlyphs({ at, text, toward, words, color, term }: LabelProps): Glyph[] {
  return [{ kind: 'label', at, text, toward, math: !words, color, term }];
}

export function pointGlyphs(props: PointProps): Glyph[] {
  const { at, symbol = 'dot' } = props;
  const fit = symbol === 'dot';
  return [{ kind: 'point', at, symbol, fit, ...styled(props, {}) }, ...named(props, at)];
}

export function vectorGlyphs(props: VectorProps): Glyph[] {
  const { from, to } = props;
  const arrow: Glyph = { kind: 'arrow', from, to, fit: true, ...styled(props, {}) };
  return [arrow, ...namedAlong(props, from, to)];
}

export function directionGlyphs(props: DirectionProps): Glyph[] {
  const { at, direction } = props;
  const arrow: Glyph = { kind: 'direction', at, direction, ...styled(props, {}) };
  return [arrow, ...named(props, at, direction, DIRECTION_LENGTH - 4)];
}

export function lineGlyphs(props: LineProps): Glyph[] {
  const { points, closed } = props;
  const look = styled(props, { color: 'muted', strokeWidth: 1 });
  const [from, to] = points;
  const label = from && to ? namedAlong(props, from, to) : [];
  return [{ kind: 'line', points, closed, ...look }, ...label];
}

export function angleGlyphs(props: AngleProps): Glyph[] {
  const { at } = props;
  const [from, to] = [vec.unit(vec.sub(props.from, at)), vec.unit(vec.sub(props.to, at))];
  if (!(vec.length(from) * vec.length(to) > 0)) return [];
  const sign: Glyph = { kind: 'angle', at, from, to, ...styled(props, { strokeWidth: 1 }) };
  return [sign, ...named(props, at, vec.add(from, to), ANGLE_RADIUS - 3)];
}
