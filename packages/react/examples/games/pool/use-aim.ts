import { vec, type Vec } from '@carom/core';
import type { PointerProps } from '@carom/react';
import { useRef, useState } from 'react';
import type { Keys } from '../shared/Cabinet.tsx';
import type { Shot } from './shot.ts';
import { RADIUS } from './table.ts';

export const BREAK: Shot = { aimDeg: 1, power: 1, follow: 0, side: 0 };
const FULL_PULL = 0.5;

interface Aim {
  readonly shot: Shot;
  readonly adjust: (change: Partial<Shot>) => void;
  readonly shoot: (shot: Shot) => void;
  readonly pointer: PointerProps;
  readonly keys: Keys;
}

const clamp = (value: number, least: number): number => Math.max(least, Math.min(1, value));

/** A drag on the cloth aims. One that starts at the cue ball draws the cue back, and lets it go. */
export function useAim(cue: Vec | null, turnDeg: number, onShoot: (shot: Shot) => void): Aim {
  const [shot, setShot] = useState(BREAK);
  const drag = useRef<'aim' | 'pull' | null>(null);
  const adjust = (change: Partial<Shot>): void => setShot((was) => ({ ...was, ...change }));
  const shoot = (played: Shot): void => {
    if (!cue) return;
    onShoot(played);
    adjust({ power: Math.min(played.power, 0.45), follow: 0, side: 0 });
  };
  const isNear = (point: Vec): boolean => !cue || vec.distance(point, cue) < 2 * RADIUS;
  const pullTo = (point: Vec): number =>
    cue ? clamp(-vec.dot(vec.sub(point, cue), vec.fromDeg(shot.aimDeg)) / FULL_PULL, 0) : 0;
  const follow = (point: Vec): void => {
    if (!cue || isNear(point)) return;
    const aimDeg = (Math.atan2(point.y - cue.y, point.x - cue.x) * 180) / Math.PI;
    if (drag.current) adjust(drag.current === 'aim' ? { aimDeg } : { power: pullTo(point) });
  };
  const onTable = (point: Vec): Vec => vec.rotate(point, -turnDeg);
  const turn =
    (sense: number): Keys[string] =>
    (down, { shiftKey, repeat }) =>
      down && adjust({ aimDeg: shot.aimDeg + sense * (shiftKey ? 0.05 : repeat ? 2 : 0.5) });
  const step =
    (name: Exclude<keyof Shot, 'aimDeg'>, by: number): Keys[string] =>
    (down) =>
      down && adjust({ [name]: clamp(shot[name] + by, name === 'power' ? 0 : -1) });

  return {
    shot,
    adjust,
    shoot,
    pointer: {
      onPointerDown(point) {
        drag.current = isNear(onTable(point)) ? 'pull' : 'aim';
        follow(onTable(point));
      },
      onPointerMove: (point) => follow(onTable(point)),
      onPointerUp(seen, { type }) {
        const point = onTable(seen);
        const power = drag.current === 'pull' && !isNear(point) ? pullTo(point) : 0;
        drag.current = null;
        if (power > 0 && type === 'pointerup') shoot({ ...shot, power });
      },
    },
    keys: {
      ArrowLeft: turn(-1),
      ArrowRight: turn(1),
      ArrowUp: step('power', 0.05),
      ArrowDown: step('power', -0.05),
      KeyW: step('follow', 0.25),
      KeyS: step('follow', -0.25),
      KeyA: step('side', -0.25),
      KeyD: step('side', 0.25),
      Space: (down, { repeat }) => down && !repeat && shoot(shot),
    },
  };
}
