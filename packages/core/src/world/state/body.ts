import { Forecast } from './forecast.ts';

/** What the world knows of a ball beside its motion, with its next event. */
export class Body extends Forecast {
  mass = 1;
  /** Whether the scene gave the mass, so that a snapshot says no more than the scene did. */
  hasMass = false;
  /** It lies in the skin of an obstacle, and so meets the others at their skins too. */
  isResting = false;
  /** Its last contact was a slow rebound from an obstacle. */
  hasRebounded = false;
  /** When it last had any contact, and how many came before at that same moment. */
  lastContact = -Infinity;
  rounds = 0;
  /** When it last had an impact, and how many came before with next to no travel between them. */
  lastImpact = -Infinity;
  rattles = 0;

  clone(): Body {
    return Object.assign(new Body(), this);
  }
}
