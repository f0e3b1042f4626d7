import { arcGeometry, type Shape, type Vec } from '@carom/core';
import type { ReactElement } from 'react';
import { styled, type Glyph, type MarkStyle } from '../drawing/glyph.ts';
import { Ink } from '../picture/Ink.tsx';

/** The props of `Circle`. */
export interface CircleProps extends MarkStyle {
  readonly center: Vec;
  readonly radius: number;
}

/** The props of `Ball`. */
export interface BallProps extends CircleProps {
  /** `start` is red and solid, `end` green and dashed, `ghost` a plain outline. Default `start`. */
  readonly variant?: 'start' | 'end' | 'ghost';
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

const BALLS: Record<NonNullable<BallProps['variant']>, MarkStyle> = {
  start: { color: 'start', strokeWidth: 2, fillOpacity: 0.2 },
  end: { color: 'end', strokeWidth: 2, fillOpacity: 0.1, dash: 'dashed' },
  ghost: { color: 'ink', strokeWidth: 1.25, fillOpacity: 0.06 },
};
const WALL: MarkStyle = { color: 'obstacle', strokeWidth: 3.5 };

/** A moving ball. A figure with no `view` makes room for all but ghosts. */
export function Ball({ center, radius, variant = 'start', ...style }: BallProps): ReactElement {
  const look = { ...styled(style, BALLS[variant]), fit: variant !== 'ghost' };
  return <Ink name="Ball" glyphs={[{ kind: 'circle', center, radius, ...look }]} />;
}

/** A solid round obstacle: blue, and hatched unless you give it a `fillOpacity`. */
export function Circle({ center, radius, ...style }: CircleProps): ReactElement {
  const look = styled(style, { color: 'obstacle', strokeWidth: 2, fillOpacity: 0.08 });
  const hatched = style.fillOpacity === undefined;
  return (
    <Ink name="Circle" glyphs={[{ kind: 'circle', center, radius, hatched, fit: true, ...look }]} />
  );
}

/** A curved wall, from `startDeg` in the direction of growing angle. */
export function Arc({ center, radius, startDeg, endDeg, ...style }: ArcProps): ReactElement {
  const { spanDeg, start } = arcGeometry({ kind: 'arc', center, radius, startDeg, endDeg });
  const look = { ...styled(style, WALL), fit: true };
  const glyph: Glyph =
    spanDeg === 0 || radius === 0
      ? { kind: 'point', symbol: 'dot', at: start, ...look }
      : { kind: 'arc', center, radius, startDeg, turnDeg: spanDeg, ...look };
  return <Ink name="Arc" glyphs={[glyph]} />;
}

/** A straight wall. */
export function Segment({ start, end, ...style }: SegmentProps): ReactElement {
  const look = { ...styled(style, WALL), fit: true };
  const glyph: Glyph =
    start.x === end.x && start.y === end.y
      ? { kind: 'point', symbol: 'dot', at: start, ...look }
      : { kind: 'line', points: [start, end], ...look };
  return <Ink name="Segment" glyphs={[glyph]} />;
}

/** Any shape of the core, drawn as its kind. */
export function Obstacle({ shape, ...style }: MarkStyle & { readonly shape: Shape }): ReactElement {
  if (shape.kind === 'circle') return <Circle {...shape} {...style} />;
  return shape.kind === 'segment' ? (
    <Segment {...shape} {...style} />
  ) : (
    <Arc {...shape} {...style} />
  );
}
