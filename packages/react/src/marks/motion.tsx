import { vec, type Hit, type Leg, type Trace, type Vec } from '@carom/core';
import type { ReactElement } from 'react';
import { styled, type Glyph, type MarkStyle } from '../drawing/glyph.ts';
import { Ink } from '../picture/Ink.tsx';
import { Ball, type CircleProps } from './shapes.tsx';

/** All the ground that a ball covers in one move. */
export function SweptBand(props: CircleProps & { readonly motion: Vec }): ReactElement {
  const { center: from, radius, motion } = props;
  const look = styled(props, { color: 'muted', strokeWidth: 0, fillOpacity: 0.11 });
  const band: Glyph = { kind: 'band', from, to: vec.add(from, motion), radius, fit: true, ...look };
  return <Ink name="SweptBand" glyphs={[band]} />;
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

/** A hit: the ball at first contact, and each point of contact with its normal. */
export function Contact({
  hit,
  radius,
  normals = true,
  color,
  opacity,
}: ContactProps): ReactElement | null {
  if (!hit) return null;
  const glyphs = hit.contacts.flatMap(({ point: at, normal: direction }): Glyph[] => [
    ...(normals
      ? [{ kind: 'direction', at, direction, term: 'normal', color, opacity } as const]
      : []),
    { kind: 'point', symbol: 'dot', at, term: 'contact', color, opacity },
  ]);
  return (
    <>
      {radius !== undefined && (
        <Ball
          center={hit.center}
          radius={radius}
          variant="ghost"
          term="p3"
          {...{ color, opacity }}
        />
      )}
      <Ink name="Contact" glyphs={glyphs} />
    </>
  );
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

/** The route of a ball's centre through its bounces. */
export function BouncePath({ trace, radius, afterHit, ...style }: BouncePathProps): ReactElement {
  const look = styled(style, { color: 'end', strokeWidth: 1.75, dash: 'dashed' });
  const firstT = afterHit ? (trace.hits[0]?.t ?? 1) : 0;
  const legs = trace.legs.filter((leg) => leg.toT > firstT);
  const glyphs = legs.map((leg) => ({ ...legGlyph(leg, leg === legs.at(-1)), ...look }));
  return (
    <>
      <Ink name="BouncePath" glyphs={glyphs} />
      {radius !== undefined && legs.length > 0 && (
        <Ball
          center={trace.center}
          radius={radius}
          variant="ghost"
          color={look.color}
          fillOpacity={0.2}
        />
      )}
    </>
  );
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
