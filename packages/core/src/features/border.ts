/** A line at which the nearest feature of a shape can change. The normal may have any length. */
export class Border {
  x = 0;
  y = 0;
  nx = 0;
  ny = 0;
}
