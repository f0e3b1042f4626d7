import type { Touch } from '../contacts/touch.ts';
import type { Leg } from '../state/leg.ts';
import { ImpulseProblem } from './impulses.ts';

/** Contacts that share balls, and so have to be resolved together. */
export interface Cluster {
  readonly legs: Leg[];
  readonly touches: Touch[];
  /** It lies in an island, whose next tick finishes the work. */
  isRough: boolean;
}

/** What is left of a velocity below this fraction of it is rounding, with no real direction. */
const STOPPED = 1e-13;
/** Passes over the frictions of a cluster, after which their order no longer shows. */
const FRICTION_PASSES = 24;

/** Newton's law: the change of speed that turns an approach into its share of a retreat. */
export function rebound(touch: Touch): number {
  return (1 + touch.restitution) * touch.closing + touch.kick;
}

export function stop(touch: Touch): number {
  return touch.closing;
}

export function speedOf({ vx, vy }: Leg): number {
  return Math.abs(vx) + Math.abs(vy);
}

export function stopIfSpent(leg: Leg, speedBefore: number): void {
  if (speedOf(leg) <= STOPPED * speedBefore) leg.vx = leg.vy = 0;
}

/** Coulomb's law: the impulse that stops the slip, up to μ times the one along the normal. */
function rub(touch: Touch): void {
  const limit = touch.friction * touch.impulse;
  if (limit === 0) return;
  const { first, second } = touch;
  const turns =
    first.body.material.inverseMass * first.body.material.inverseInertia +
    (second ? second.body.material.inverseMass * second.body.material.inverseInertia : 0);
  const wanted = touch.tangentImpulse - touch.slip / (touch.inverseMass + turns);
  const impulse = Math.min(Math.max(wanted, -limit), limit);
  touch.push(0, impulse - touch.tangentImpulse);
  touch.tangentImpulse = impulse;
}

/** A lone contact has a closed form. */
export function bounceOne(touch: Touch): void {
  const { first, second } = touch;
  const firstSpeed = speedOf(first);
  const secondSpeed = second ? speedOf(second) : 0;
  touch.impulse = Math.max(rebound(touch), 0) / touch.inverseMass;
  touch.push(touch.impulse, 0);
  rub(touch);
  stopIfSpent(first, firstSpeed);
  if (second) stopIfSpent(second, secondSpeed);
}

/** Resolves clusters, and counts what that costs. */
export class Bouncer {
  work = 0;

  find({ legs, touches, isRough }: Cluster, law: (touch: Touch) => number): number[] | null {
    const problem = new ImpulseProblem(legs, touches, law);
    const impulses = problem.solve(isRough);
    this.work += problem.work;
    return impulses;
  }

  /** Gives each contact the change of speed that the law asks. False, with no change, if nothing can. */
  bounce(cluster: Cluster, law: (touch: Touch) => number, hasFriction: boolean): boolean {
    const { legs, touches } = cluster;
    const impulses = this.find(cluster, law);
    if (!impulses) return false;
    const speeds = legs.map(speedOf);
    touches.forEach((touch, i) => touch.push((touch.impulse = impulses[i] as number), 0));
    const rubbing = touches.filter((touch) => hasFriction && touch.friction * touch.impulse > 0);
    const passes = rubbing.length > 1 ? FRICTION_PASSES : 1;
    for (let pass = 0; pass < passes; pass++) rubbing.forEach(rub);
    // The solver cannot see a ball that is far slower than the rest, which would then close for ever.
    const fastest = law === stop ? speeds.reduce((a, b) => Math.max(a, b)) : 0;
    legs.forEach((leg, i) => stopIfSpent(leg, Math.max(speeds[i] as number, fastest)));
    return true;
  }
}
