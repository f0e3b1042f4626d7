import { arcGeometry, type Vec } from '@carom/core';
import { styled, type Glyph, type MarkStyle } from '../drawing/glyph.ts';

/** The props of `Circle`. */
export interface CircleProps extends MarkStyle {
  readonly center: Vec;
  readonly radius: number;
}

/** The props of `Ball`. */
export interface BallProps extends CircleProps {
  /** `start` is red and solid, `end` green and dashed, `ghost` a plain outline. Default `start`. */
  readonly variant?: 'start' | 'end' | 'ghost';
  /** Its name, set on it if there is room and else beside it. */
  readonly label?: string;
}

/** The props of `Arc`. */
export interface ArcProps extends CircleProps {
  readonly startDeg: number;
  readonly endDeg: number;
}

/** The props of `Segment`. */
export interface SegmentProps extends MarkStyle {
  readonly start: Vec;
  readonly end: Vec;
}

/** Where a shape's name goes: beside `at`, on the side `toward`, or else `over` it. */
export interface NamePlace {
  readonly at: Vec;
  readonly toward?: Vec;
  readonly over?: boolean;
}

const BALLS: Record<NonNullable<BallProps['variant']>, MarkStyle> = {
  start: { color: 'start', strokeWidth: 2, fillOpacity: 0.2 },
  end: { color: 'end', strokeWidth: 2, fillOpacity: 0.1, dash: 'dashed' },
  ghost: { color: 'ink', strokeWidth: 1.25, fillOpacity: 0.06 },
};
export const WALL: MarkStyle = { color: 'obstacle', strokeWidth: 3.5 };

export function ballGlyphs(props: BallProps): Glyph[] {
  const { center, radius, variant = 'start', label, term } = props;
  const look = styled(props, BALLS[variant]);
  const disc: Glyph = { kind: 'circle', center, radius, fit: variant !== 'ghost', ...look };
  return label ? [disc, { kind: 'tag', at: center, radius, text: label, term }] : [disc];
}

export function circleGlyphs(props: CircleProps): Glyph[] {
  const { center, radius } = props;
  const look = styled(props, { color: 'obstacle', strokeWidth: 2, fillOpacity: 0.08 });
  const hatched = props.fillOpacity === undefined;
  return [{ kind: 'circle', center, radius, hatched, fit: true, ...look }];
}

export function arcGlyphs(props: ArcProps): Glyph[] {
  const { center, radius, startDeg, endDeg } = props;
  const { spanDeg, start } = arcGeometry({ kind: 'arc', center, radius, startDeg, endDeg });
  const look = { ...styled(props, WALL), fit: true };
  return spanDeg === 0 || radius === 0
    ? [{ kind: 'point', symbol: 'dot', at: start, ...look }]
    : [{ kind: 'arc', center, radius, startDeg, turnDeg: spanDeg, ...look }];
}

export function segmentGlyphs(props: SegmentProps): Glyph[] {
  const { start, end } = props;
  const look = { ...styled(props, WALL), fit: true };
  return start.x === end.x && start.y === end.y
    ? [{ kind: 'point', symbol: 'dot', at: start, ...look }]
    : [{ kind: 'line', points: [start, end], ...look }];
}
