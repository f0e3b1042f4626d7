import { type Ball, type Hit, type Shape, trace, type Vec, vec } from '@carom/core';
import { useKept } from './kept.ts';

/** A ball that follows the hand but cannot enter a shape, and the places where it has touched. */
export interface Trail {
  readonly ball: Ball;
  readonly touches: readonly Hit[];
  /** The last touch of the latest move. */
  readonly touching: Hit | null;
}

// Short strides let the ball feel its way round a curve, however far the pointer jumps.
const STRIDE = 3;
const MOST_STRIDES = 150;
const DOT_SPACING = 5;

function pulled(trail: Trail, target: Vec, shape: Shape): Trail {
  let { ball, touches } = trail;
  let touching: Hit | null = null;
  for (let count = 0; count < MOST_STRIDES; count++) {
    const way = vec.sub(target, ball.center);
    const isLast = vec.length(way) <= STRIDE;
    const stride = isLast ? way : vec.scale(vec.unit(way), STRIDE);
    const { hits, center } = trace(ball, stride, shape, { restitution: 0 });
    const [hit = null] = hits;
    if (hit && touches.every((old) => vec.distance(old.center, hit.center) > DOT_SPACING)) {
      touches = [...touches, hit];
    }
    const isStuck = vec.distance(center, ball.center) < STRIDE / 50;
    [ball, touching] = [{ ...ball, center }, hit];
    if (isLast || isStuck) break;
  }
  return { ball, touches, touching };
}

interface TrailState extends Trail {
  /** Whether the reader has asked to see the outline that the touches lie on. */
  readonly told: boolean;
  readonly pull: (to: Vec) => void;
  readonly tell: () => void;
  readonly reset: () => void;
}

export function useTrail(name: string, start: Ball, shape: Shape): TrailState {
  const fresh: Trail = { ball: start, touches: [], touching: null };
  const [trail, setTrail] = useKept(`${name}.trail`, fresh);
  const [told, setTold] = useKept(`${name}.told`, false);
  return {
    ...trail,
    told,
    pull: (to) => setTrail((last) => pulled(last, to, shape)),
    tell: () => setTold(true),
    reset: () => {
      setTrail(fresh);
      setTold(false);
    },
  };
}
