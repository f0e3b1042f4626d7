/**
 * The ball at one place, and what a feature measures there. The solver passes its numbers in records
 * like this one, because a double passed to or from a function may be boxed on the heap.
 */
export class Probe {
  radius = 0;
  /** The ball's centre. */
  x = 0;
  y = 0;
  /** The unit direction of travel. */
  ux = 1;
  uy = 0;
  /** Lengths this small are rounding, for this ball and the shape at hand. */
  tolerance = 0;

  /** From the feature to the ball's centre. Negative behind the feature. */
  height = 0;
  /** The feature's unit normal, and its point nearest to the ball. */
  nx = 0;
  ny = 0;
  px = 0;
  py = 0;
}
