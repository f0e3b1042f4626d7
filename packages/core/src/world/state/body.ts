import type { SceneBall } from '../../scene/types.ts';
import { Forecast } from './forecast.ts';
import { Material } from './material.ts';
import type { Membership } from './membership.ts';

const USUAL = /* @__PURE__ */ new Material({}, {});
const NONE: readonly never[] = [];

/** What the world knows of a ball beside its leg, with its next event. */
export class Body extends Forecast {
  /** It neither moves nor spins, and will not unless something strikes it. */
  isStill = true;
  /** An edit has touched it since the engine last ran. */
  isDisturbed = false;
  /** When it last had a contact, and how many came before at that same moment. */
  lastContact = -Infinity;
  rounds = 0;
  /** Contacts in a row with next to no travel between them. */
  rattles = 0;
  /** Energy that its speed does not show. See `motion/energy.ts`. */
  owed = 0;
  material: Material = USUAL;

  /** The slots of the sensors and walls that it is passing through. Replaced, never changed. */
  passing: readonly number[] = NONE;

  /** While it rides: the wall's slot, and the number of its feature. */
  wall = 0;
  feature = 0;
  /** For so many seconds the parabola of a curved leg is as good as exact. */
  exactFor = 0;

  membership: Membership | null = null;

  /** As the caller gave it, but for its place and velocity. Balls that are alike share one. */
  given: SceneBall;

  constructor(given: SceneBall) {
    super();
    this.given = given;
  }
}

/** Stands in an empty slot, and in records that have not been filled yet. */
export const NOBODY: Body = /* @__PURE__ */ new Body({
  center: { x: 0, y: 0 },
  radius: 0,
  velocity: { x: 0, y: 0 },
});
