import type { SceneBall, Surface } from '../../scene/types.ts';
import type { Contact } from '../islands/contact.ts';
import { Forecast } from './forecast.ts';

const SPHERE = 0.4;
const NONE: readonly never[] = [];

/** What the world knows of a ball beside its leg, with its next event. */
export class Body extends Forecast {
  /** The number of its leg. A forecast made during another is stale. */
  leg = 0;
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

  inverseMass = 1;
  /** mr² / I, or 0 if it does not turn. */
  inverseInertia = 1 / SPHERE;
  restitution = 1;
  friction = 0;
  rollingFriction = 0;

  /** The slots of the sensors and walls that it is passing through. Replaced, never changed. */
  passing: readonly number[] = NONE;

  /** While it rides: the wall's slot, and the number of its feature. */
  wall = 0;
  feature = 0;
  /** For so many seconds the parabola of a curved leg is as good as exact. */
  exactFor = 0;

  /** In an island: its contacts with walls, and with balls in later slots. */
  contacts: Contact[] | null = null;
  /** Its velocity holds gravity's pull up to this time. */
  pulledUntil = 0;
  /** The ticks at which it joined or woke, and was last too quick to sleep; its velocity at the last check. */
  joinedAt = 0;
  quickAt = 0;
  checkedVx = 0;
  checkedVy = 0;
  /** The balls of a sleeping island form a ring, so that any of them can wake the rest. */
  nextAsleep = 0;

  /** As the caller gave it. Its place and motion are out of date. */
  given: SceneBall;

  constructor(given: SceneBall) {
    super();
    this.given = given;
  }

  /** Takes its mass and its surface from what was given, and else from the scene. */
  derive(scene: Surface): void {
    const { given } = this;
    this.inverseMass = 1 / (given.mass ?? 1);
    this.inverseInertia = given.turns === false ? 0 : 1 / (given.inertia ?? SPHERE);
    this.restitution = given.restitution ?? scene.restitution ?? 1;
    this.friction = given.friction ?? scene.friction ?? 0;
    this.rollingFriction = given.rollingFriction ?? scene.rollingFriction ?? 0;
  }
}

/** Stands in an empty slot, and in records that have not been filled yet. */
export const NOBODY: Body = /* @__PURE__ */ new Body({
  center: { x: 0, y: 0 },
  radius: 0,
  velocity: { x: 0, y: 0 },
});
