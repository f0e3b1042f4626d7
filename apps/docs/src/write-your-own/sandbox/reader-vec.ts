import type { vec, Vec } from '@carom/core';

/**
 * The lessons' `vec`, for the reader's code. The worker can import nothing and gets this function
 * as text, so it must use nothing from outside itself.
 */
export function createVec(): typeof vec {
  const length = (a: Vec): number => Math.hypot(a.x, a.y);
  const sub = (a: Vec, b: Vec): Vec => ({ x: a.x - b.x, y: a.y - b.y });
  const addScaled = (a: Vec, b: Vec, k: number): Vec => ({ x: a.x + b.x * k, y: a.y + b.y * k });
  const fromDeg = (deg: number, size: number = 1): Vec => {
    const [x, y] = [Math.cos((deg * Math.PI) / 180), Math.sin((deg * Math.PI) / 180)];
    // Quarter turns are exact, as they are in the solver.
    return deg % 90 === 0
      ? { x: size * Math.round(x) + 0, y: size * Math.round(y) + 0 }
      : { x: size * x, y: size * y };
  };
  return {
    length,
    sub,
    addScaled,
    fromDeg,
    add: (a, b) => addScaled(a, b, 1),
    scale: (a, k) => ({ x: a.x * k, y: a.y * k }),
    lerp: (a, b, t) => addScaled(a, sub(b, a), t),
    dot: (a, b) => a.x * b.x + a.y * b.y,
    cross: (a, b) => a.x * b.y - a.y * b.x,
    distance: (a, b) => length(sub(a, b)),
    unit: (a) => ({ x: a.x / (length(a) || 1), y: a.y / (length(a) || 1) }),
    leftNormal: (a) => ({ x: a.y, y: 0 - a.x }),
    toDeg: (a) => ((Math.atan2(a.y, a.x) * 180) / Math.PI + 360) % 360,
    rotate: (a, deg) => {
      const turn = fromDeg(deg);
      return { x: a.x * turn.x - a.y * turn.y, y: a.x * turn.y + a.y * turn.x };
    },
  };
}
