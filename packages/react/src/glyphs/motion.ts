import { vec, type Hit, type Leg, type Trace, type Vec } from '@carom/core';
import { styled, type Glyph, type MarkStyle } from '../drawing/glyph.ts';
import { ballGlyphs, type CircleProps } from './shapes.ts';

export interface SweptBandProps extends CircleProps {
  readonly motion: Vec;
}

export function bandGlyphs(props: SweptBandProps): Glyph[] {
  const { center: from, radius, motion } = props;
  const look = styled(props, { color: 'muted', strokeWidth: 0, fillOpacity: 0.11 });
  return [{ kind: 'band', from, to: vec.add(from, motion), radius, fit: true, ...look }];
}

/** The props of `Contact`. */
export interface ContactProps extends Pick<MarkStyle, 'color' | 'opacity'> {
  /** What `sweep` returned. A miss draws nothing. */
  readonly hit: Hit | null;
  /** The ball's radius. With it, the ball is drawn where it stops. */
  readonly radius?: number;
  /** Default true. */
  readonly normals?: boolean;
}

export function contactGlyphs(props: ContactProps): Glyph[] {
  const { hit, radius, normals = true, color, opacity } = props;
  if (!hit) return [];
  const glyphs = hit.contacts.flatMap(({ point: at, normal: direction }): Glyph[] => [
    ...(normals
      ? [{ kind: 'direction', at, direction, term: 'normal', color, opacity } as const]
      : []),
    { kind: 'point', symbol: 'dot', at, term: 'contact', color, opacity },
  ]);
  if (radius === undefined) return glyphs;
  const { center } = hit;
  return [
    ...ballGlyphs({ center, radius, variant: 'ghost', term: 'p3', color, opacity }),
    ...glyphs,
  ];
}

/** The props of `BouncePath`. */
export interface BouncePathProps extends MarkStyle {
  /** What `trace` returned. */
  readonly trace: Trace;
  /** The ball's radius. With it, the ball is drawn where it ends. */
  readonly radius?: number;
  /** Leaves out the way to the first hit. */
  readonly afterHit?: boolean;
}

function legGlyph({ from, to, around }: Leg, last: boolean): Glyph {
  if (!around) return last ? { kind: 'arrow', from, to } : { kind: 'line', points: [from, to] };
  const spoke = vec.sub(from, around.center);
  const turnDeg = Math.sign(around.turnDeg) * Math.min(Math.abs(around.turnDeg), 360);
  const { center } = around;
  return { kind: 'arc', center, radius: vec.length(spoke), startDeg: vec.toDeg(spoke), turnDeg };
}

export function bounceGlyphs({ trace, radius, afterHit, ...style }: BouncePathProps): Glyph[] {
  const look = styled(style, { color: 'end', strokeWidth: 1.75, dash: 'dashed' });
  const firstT = afterHit ? (trace.hits[0]?.t ?? 1) : 0;
  const legs = trace.legs.filter((leg) => leg.toT > firstT);
  const glyphs = legs.map((leg) => ({ ...legGlyph(leg, leg === legs.at(-1)), ...look }));
  if (radius === undefined || legs.length === 0) return glyphs;
  const ghost = { variant: 'ghost', color: look.color, fillOpacity: 0.2 } as const;
  return [...glyphs, ...ballGlyphs({ center: trace.center, radius, ...ghost })];
}

/** Where the ball's centre is at the fraction `t` of a traced move. */
export function positionAt(trace: Trace, t: number): Vec {
  const leg = trace.legs.find(({ toT }) => t <= toT);
  if (!leg) return trace.center;
  const part = leg.toT > leg.fromT ? Math.max(0, t - leg.fromT) / (leg.toT - leg.fromT) : 0;
  if (!leg.around) return vec.lerp(leg.from, leg.to, part);
  const { center, turnDeg } = leg.around;
  return vec.add(center, vec.rotate(vec.sub(leg.from, center), turnDeg * part));
}
