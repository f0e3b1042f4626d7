// The world has no unit of length, so each of its tolerances is a fraction of a ball's radius: of
// the smaller one, where two balls meet.

/** δ: a contact that would hop no higher than this lasts, and an island may overlap about this much. */
export const SLOP: number = 1 / 128;
/** The same where restitution is 1. No bounce dies away there, so only the very smallest are ended. */
export const ELASTIC_SLOP: number = 2 ** -14;
/** An island leaves this much overlap alone, and pushes out the rest. */
export const RESTING_OVERLAP: number = 1 / 512;
/** A ball this deep in something was put there. An island eases it out. */
export const DEEP_OVERLAP: number = 1 / 256;
/** In an island, a gap this small is a contact. */
export const TOUCHING: number = 1 / 1024;

/** A ball that comes at something along the tangent meets it only at this depth. */
export const GRAZE: number = 5e-8;
/** How far the parabola that stands for a curved path in a forecast may stray from it. */
export const PATH_ERROR: number = 1e-5;
/** `GRAZE` for such a path. */
export const CURVED_GRAZE: number = 2 * PATH_ERROR;
/** A ride goes this far past the end of its feature, so that the next one is plainly the nearest. */
export const OVERSHOOT: number = 1e-7;

/** The most that a direction turns in one step of a curved leg, in radians. */
export const STEP_ANGLE: number = 0.02;
/** An acceleration or a speed below this share of its scale is left over from rounding. */
export const NOISE: number = 1e-9;
