// A ball's state of motion, which decides what its legs are.

/** In flight, or slipping or rolling on a table. */
export const FREE = 0;
/** On one wall, at a steady acceleration: along a line, or at rest. */
export const RIDING = 1;
/** On one wall, on a path that is integrated. Its leg is a parabola that serves only for forecasts. */
export const CURVING = 2;
/** Joined to other balls, or to two walls, by lasting contacts. Its legs are straight, a tick long. */
export const IN_ISLAND = 3;
/** In an island that is still. */
export const ASLEEP = 4;

export type Mode = 0 | 1 | 2 | 3 | 4;

export function isRiding(mode: Mode): boolean {
  return mode === RIDING || mode === CURVING;
}

/** In an island, awake or not. */
export function isJoined(mode: Mode): boolean {
  return mode >= IN_ISLAND;
}
