/** A ball at one moment. Refilled, not reallocated. */
export class Mover {
  index = 0;
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  radius = 0;
}
