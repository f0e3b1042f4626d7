import { Feature } from '../../features/feature.ts';
import { timeToRise } from '../../math/quadratic.ts';
import type { Collider } from '../../shapes/collider.ts';
import { setTolerance } from '../../sweep/blocking.ts';
import type { Flight } from './flight.ts';

/**
 * Finds when a ball rises out of a piece that it overlaps. The solver knows only sinking, so each
 * feature is given a twin that faces it from a diameter away: to leave the one is to meet the other.
 */
export class Leaving {
  private readonly twins = {
    flat: new Feature('side', 'flat'),
    convex: new Feature('inner', 'concave'),
    concave: new Feature('outer', 'convex', true),
  };

  /** The seconds until the ball is next `clear` of any feature. It may then still overlap another. */
  next(flight: Flight, collider: Collider, clear: number): number {
    const { path, start, pace } = flight;
    const apart = 2 * start.radius + clear;
    path.radius = start.radius;
    setTolerance(path, collider);
    // A feature that the ball has only just cleared must not be found again.
    const speed = Math.abs(start.vx) + Math.abs(start.vy);
    const here = pace * timeToRise(clear / 8, speed, Math.abs(start.ax) + Math.abs(start.ay));
    let soonest = Infinity;
    for (const feature of pace === 0 ? [] : collider.features) {
      const twin = this.twins[feature.form];
      const shift = feature.form === 'flat' ? apart : 0;
      twin.x = feature.x + shift * feature.nx;
      twin.y = feature.y + shift * feature.ny;
      twin.nx = -feature.nx;
      twin.ny = -feature.ny;
      twin.extent = feature.extent;
      twin.radius = feature.radius + (feature.form === 'convex' ? apart : -apart);
      if (feature.form === 'concave' && twin.radius + start.radius <= 0) continue;
      let found = path.firstStretch(twin);
      while (found && path.from <= here) found = path.nextStretch(twin);
      if (found) soonest = Math.min(soonest, path.from / pace);
    }
    return soonest;
  }
}
