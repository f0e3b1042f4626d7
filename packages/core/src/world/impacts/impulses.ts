import type { Touch } from '../contacts/touch.ts';
import type { Leg } from '../state/leg.ts';

/** A ball, with the change of velocity that the impulses under test give it. */
class Pushed {
  readonly inverseMass: number;
  dx = 0;
  dy = 0;

  constructor(inverseMass: number) {
    this.inverseMass = inverseMass;
  }
}

/** One contact of a cluster, as the unknown of its equations. */
class Unknown {
  readonly first: Pushed;
  readonly second: Pushed;
  readonly nx: number;
  readonly ny: number;
  readonly mass: number;
  /** The change of speed along the normal that the contact asks for. */
  readonly wanted: number;
  impulse = 0;

  /** What is still wanting, the direction of the search, and the change of speed along that. */
  shortfall = 0;
  direction = 0;
  response = 0;

  constructor(first: Pushed, second: Pushed, { nx, ny }: Touch, wanted: number) {
    this.first = first;
    this.second = second;
    this.nx = nx;
    this.ny = ny;
    this.mass = 1 / (first.inverseMass + second.inverseMass);
    this.wanted = this.shortfall = wanted;
  }

  /** How far along the direction its impulse would start to pull. */
  get limit(): number {
    return this.direction < 0 ? -this.impulse / this.direction : Infinity;
  }
}

/** The share of the fastest approach that may be left. */
const EXACT = 1e-14;
const ROUGH = 1e-2;
const ROUGH_STEPS = 24;
/** In steps times contacts. What is left after that much is for the next round. */
const MOST_WORK = 4_000_000;

/** The least impulses, none of them pulling, that give every contact the change of speed it wants. */
export class ImpulseProblem {
  /** Steps times contacts. */
  work = 0;
  private readonly balls: Pushed[];
  private readonly unknowns: Unknown[];

  constructor(legs: readonly Leg[], touches: readonly Touch[], wanted: (touch: Touch) => number) {
    const wall = new Pushed(0);
    const pushed = new Map<Leg | null, Pushed>(
      legs.map((leg) => [leg, new Pushed(leg.body.material.inverseMass)]),
    );
    this.balls = [...pushed.values()];
    this.unknowns = touches.map(
      (touch) =>
        new Unknown(
          pushed.get(touch.first) ?? wall,
          pushed.get(touch.second) ?? wall,
          touch,
          wanted(touch),
        ),
    );
  }

  /** Null if there are none, as in a vice. */
  solve(isRough: boolean): number[] | null {
    const { unknowns } = this;
    const accuracy = isRough ? ROUGH : EXACT;
    const steps = isRough ? ROUGH_STEPS : 30 + 10 * unknowns.length;
    const largest = unknowns.reduce((most, { wanted }) => Math.max(most, wanted), 0);
    if (!this.search(accuracy * largest, Math.max(accuracy, 1e-8) * largest, steps)) return null;

    // One last step along the answer itself. However rough it is, an elastic bounce then keeps its energy.
    for (const unknown of unknowns) unknown.direction = unknown.impulse;
    const energy = this.respond();
    const work = unknowns.reduce((sum, { impulse, wanted }) => sum + impulse * wanted, 0);
    const share = energy > 0 ? Math.max(work, 0) / energy : 0;
    return Number.isFinite(share) ? unknowns.map(({ impulse }) => share * impulse) : null;
  }

  /** Tries each contact's `direction` as its impulse. Returns twice the energy that this takes. */
  private respond(): number {
    const { balls, unknowns } = this;
    for (const ball of balls) ball.dx = ball.dy = 0;
    for (const { first, second, nx, ny, direction } of unknowns) {
      first.dx += direction * first.inverseMass * nx;
      first.dy += direction * first.inverseMass * ny;
      second.dx -= direction * second.inverseMass * nx;
      second.dy -= direction * second.inverseMass * ny;
    }
    for (const unknown of unknowns) {
      const { first, second } = unknown;
      unknown.response = (first.dx - second.dx) * unknown.nx + (first.dy - second.dy) * unknown.ny;
    }
    this.work += unknowns.length;
    let energy = 0;
    for (const { dx, dy, inverseMass } of balls) energy += (dx * dx + dy * dy) / inverseMass;
    return energy;
  }

  /** Conjugate gradients among the contacts that push, begun again whenever one joins or lets go. */
  private search(tolerance: number, looseTolerance: number, steps: number): boolean {
    const { unknowns } = this;
    const isSettled = ({ shortfall }: Unknown): boolean => Math.abs(shortfall) <= tolerance;
    let active: Unknown[] = [];
    let previous = 0;
    // Contacts at rest take part on trust, or a blow would need a new search for each ball of a row.
    let least = -tolerance;
    for (let step = 0; step < steps && this.work < MOST_WORK; step++) {
      if (previous === 0 || active.every(isSettled)) {
        active = unknowns.filter(({ impulse, shortfall }) => impulse > 0 || shortfall > least);
        if (active.every(isSettled)) break;
        for (const unknown of unknowns) unknown.direction = 0;
        previous = Infinity;
      }
      let slope = 0;
      for (const { shortfall, mass } of active) slope += shortfall * shortfall * mass;
      let apart = 0;
      let length = Infinity;
      for (const unknown of active) {
        unknown.direction =
          unknown.shortfall * unknown.mass + (slope / previous) * unknown.direction;
        apart += unknown.direction ** 2 / unknown.mass;
        length = Math.min(length, unknown.limit);
      }
      const curvature = this.respond();
      // Impulses that cancel each other move nothing, however large they grow.
      const free = curvature > 1e-24 * apart ? slope / curvature : Infinity;
      length = Math.min(length, free);
      if (length === Infinity) return active.every(({ shortfall }) => shortfall <= looseTolerance);
      for (const unknown of unknowns) {
        unknown.impulse =
          unknown.limit <= length ? 0 : unknown.impulse + length * unknown.direction;
        unknown.shortfall -= length * unknown.response;
      }
      previous = length < free ? 0 : slope;
      if (length === 0) least = tolerance;
    }
    return true;
  }
}
