/**
 * When `speed · t + pull · t² / 2` rises through `distance`, which it does once at most, perhaps in
 * the past. Infinity if never. Each branch is the form of the root that does not cancel.
 */
export function timeToRise(distance: number, speed: number, pull: number): number {
  if (pull === 0) return speed > 0 ? distance / speed : Infinity;
  const squared = speed * speed + 2 * pull * distance;
  if (squared < 0) return Infinity;
  const arriving = Math.sqrt(squared);
  return speed > 0 ? (2 * distance) / (speed + arriving) : (arriving - speed) / pull;
}

/** Likewise when it falls through `distance`. */
export function timeToFall(distance: number, speed: number, pull: number): number {
  return timeToRise(-distance, -speed, -pull);
}
