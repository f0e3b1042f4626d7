/** A ball one metre across, the size that the Box2D family and Rapier are tuned for. */
export const RADIUS = 0.5;
