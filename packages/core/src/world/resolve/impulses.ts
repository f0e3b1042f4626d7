/** One contact of a cluster, as the unknown of its equations. */
export class Push {
  /** The balls that it pushes along and against the normal. The second is missing at a wall. */
  readonly first: Pushed;
  readonly second: Pushed | null;
  readonly nx: number;
  readonly ny: number;
  /** The change of speed along the normal that the contact asks for. */
  wanted = 0;
  impulse = 0;

  /** What is still wanting, the direction of the search, and the change of speed along that. */
  shortfall = 0;
  direction = 0;
  response = 0;

  constructor(first: Pushed, second: Pushed | null, nx: number, ny: number) {
    this.first = first;
    this.second = second;
    this.nx = nx;
    this.ny = ny;
  }

  get lightness(): number {
    return this.first.lightness + (this.second?.lightness ?? 0);
  }
}

/** A ball, with the change of velocity that the impulses under test give it. */
export interface Pushed {
  /** One over its mass. */
  readonly lightness: number;
  dx: number;
  dy: number;
}

const ACCURACY = 1e-14;
const MOST_STEPS = 2000;

/** Tries each contact's `direction` as its impulse. Returns twice the energy that this takes. */
function respond(pushes: readonly Push[], balls: readonly Pushed[]): number {
  for (const ball of balls) ball.dx = ball.dy = 0;
  for (const { first, second, nx, ny, direction } of pushes) {
    first.dx += direction * first.lightness * nx;
    first.dy += direction * first.lightness * ny;
    if (!second) continue;
    second.dx -= direction * second.lightness * nx;
    second.dy -= direction * second.lightness * ny;
  }
  for (const push of pushes) {
    const { first, second } = push;
    push.response =
      (first.dx - (second?.dx ?? 0)) * push.nx + (first.dy - (second?.dy ?? 0)) * push.ny;
  }
  return balls.reduce((sum, { dx, dy, lightness }) => sum + (dx * dx + dy * dy) / lightness, 0);
}

/** Conjugate gradients among the contacts that push, begun again whenever one joins or lets go. */
function search(pushes: readonly Push[], balls: readonly Pushed[], tolerance: number): boolean {
  let active: Push[] = [];
  let previous = 0;
  for (let step = 0; step < Math.min(MOST_STEPS, 30 + 10 * pushes.length); step++) {
    const isSettled = (push: Push): boolean => Math.abs(push.shortfall) <= tolerance;
    if (previous === 0 || active.every(isSettled)) {
      active = pushes.filter((push) => push.impulse > 0 || push.shortfall > tolerance);
      if (active.every(isSettled)) break;
      for (const push of pushes) push.direction = 0;
      previous = Infinity;
    }
    const slope = active.reduce((sum, push) => sum + push.shortfall ** 2 / push.lightness, 0);
    for (const push of active) {
      push.direction = push.shortfall / push.lightness + (slope / previous) * push.direction;
    }
    const curvature = respond(pushes, balls);
    const apart = active.reduce((sum, push) => sum + push.direction ** 2 * push.lightness, 0);
    // Impulses that cancel each other move nothing, however large they grow.
    const free = curvature > 1e-24 * apart ? slope / curvature : Infinity;
    const limitOf = (push: Push): number =>
      push.direction < 0 ? -push.impulse / push.direction : Infinity;
    const length = active.reduce((least, push) => Math.min(least, limitOf(push)), free);
    if (length === Infinity) return active.every((push) => push.shortfall <= 1e6 * tolerance);
    for (const push of pushes) {
      push.impulse = limitOf(push) <= length ? 0 : push.impulse + length * push.direction;
      push.shortfall -= length * push.response;
    }
    previous = length < free ? 0 : slope;
  }
  return true;
}

/**
 * The least impulses, none of them pulling, that give every contact the change of speed it wants.
 * Leaves each ball's change in its `dx` and `dy`. False if there are none, as in a vice.
 */
export function solveImpulses(pushes: readonly Push[], balls: readonly Pushed[]): boolean {
  let largest = 0;
  for (const push of pushes) {
    push.impulse = 0;
    push.shortfall = push.wanted;
    largest = Math.max(largest, push.wanted);
  }
  if (!search(pushes, balls, ACCURACY * largest)) return false;

  // One last step along the answer itself. However rough it is, an elastic bounce then keeps its energy.
  for (const push of pushes) push.direction = push.impulse;
  const energy = respond(pushes, balls);
  const work = pushes.reduce((sum, push) => sum + push.impulse * push.wanted, 0);
  for (const push of pushes)
    push.direction = push.impulse *= energy > 0 ? Math.max(work, 0) / energy : 0;
  respond(pushes, balls);
  return true;
}
