/** The angle from 0 up to 360 that names the same direction. */
export function wrapped(deg: number): number {
  return ((deg % 360) + 360) % 360;
}
