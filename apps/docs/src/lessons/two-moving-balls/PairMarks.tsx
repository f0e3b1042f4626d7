import { type PairHit, type SceneBall, vec } from '@carom/core';
import { Ball, Label, Point, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import type { Pair } from './scenes.ts';

const COLORS = { a: 'start', b: 'purple' } as const;

interface MoverProps {
  readonly name: keyof Pair;
  readonly ball: SceneBall;
  /** The name of its arrow. */
  readonly move?: string;
  /** How far through the move to draw it. */
  readonly t?: number;
}

/** One of the two balls, with its move. */
export function Mover({ name, ball, move, t = 0 }: MoverProps): ReactElement {
  const { center, radius, velocity } = ball;
  const color = COLORS[name];
  const now = vec.addScaled(center, velocity, t);
  const side = vec.fromDeg(215);
  const tip = vec.add(center, velocity);
  return (
    <>
      <Ball center={now} radius={radius} color={color} />
      <Vector from={center} to={tip} color={color} />
      <Point at={now} color={color} />
      <Label
        at={vec.addScaled(now, side, radius)}
        toward={side}
        text={name.toUpperCase()}
        words
        color={color}
      />
      {move && (
        <Label
          at={vec.lerp(center, tip, name === 'a' ? 0.35 : 0.75)}
          toward={vec.scale(vec.leftNormal(velocity), name === 'a' ? -1 : 1)}
          text={move}
          color={color}
        />
      )}
    </>
  );
}

/** Both balls at the moment they meet. */
export function Meeting({
  pair,
  hit,
}: {
  readonly pair: Pair;
  readonly hit: PairHit | null;
}): ReactElement | null {
  if (!hit) return null;
  return (
    <>
      <Ball center={hit.centerA} radius={pair.a.radius} variant="ghost" color={COLORS.a} />
      <Ball center={hit.centerB} radius={pair.b.radius} variant="ghost" color={COLORS.b} />
      <Point at={hit.point} />
    </>
  );
}
