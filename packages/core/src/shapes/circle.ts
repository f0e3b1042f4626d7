import { Feature } from '../features/feature.ts';
import type { Ball } from '../types.ts';
import { Collider } from './collider.ts';

/** A solid disc: one face, nearest everywhere. */
export class CircleCollider extends Collider {
  readonly outer: Feature = new Feature('outer', 'convex', true);
  override features: readonly Feature[] = [this.outer];

  load(circle: Ball): this {
    const { outer } = this;
    outer.x = circle.center.x;
    outer.y = circle.center.y;
    outer.radius = circle.radius;
    this.magnitude = Math.abs(outer.x) + Math.abs(outer.y) + circle.radius;
    return this;
  }

  isInRegion(): boolean {
    return true;
  }
}
