import type { Material } from '../state/material.ts';
import { growColumns } from './columns.ts';

/** What the balls of the islands touch, or are near, during one tick. A ball's are all together. */
export class Contacts {
  count = 0;
  /** The slots of the two balls, of which the first is the lesser. The second may be `Members.wall`. */
  first: Int32Array = new Int32Array(0);
  second: Int32Array = new Int32Array(0);
  /** The unit normal towards the first ball, the gap, and the smaller radius. */
  nx: Float64Array = new Float64Array(0);
  ny: Float64Array = new Float64Array(0);
  gap: Float64Array = new Float64Array(0);
  radius: Float64Array = new Float64Array(0);
  restitution: Float64Array = new Float64Array(0);
  /** The tick solves it. The rest are too far or too quick, and have none of the fields below. */
  isSolved: Uint8Array = new Uint8Array(0);

  /** The least speed of the first ball along the normal, less the second's. */
  target: Float64Array = new Float64Array(0);
  /** The share of the usual push-out that is still to be added to that. */
  firmness: Float64Array = new Float64Array(0);
  friction: Float64Array = new Float64Array(0);
  /** The most torque against rolling that a unit of push gives. */
  rollingLimit: Float64Array = new Float64Array(0);
  /** The speed of a wall along the normal, that of its surface along the tangent, and its spin. */
  wallSpeed: Float64Array = new Float64Array(0);
  surfaceSpeed: Float64Array = new Float64Array(0);
  wallSpin: Float64Array = new Float64Array(0);
  isDriven: Uint8Array = new Uint8Array(0);

  /** The ticks since it last pushed, and the least overlap that it has had. */
  idle: Uint8Array = new Uint8Array(0);
  leastOverlap: Float64Array = new Float64Array(0);
  /** It began deep. This speed is what one tick gives it to come out, and the next takes back. */
  isEasing: Uint8Array = new Uint8Array(0);
  easingSpeed: Float64Array = new Float64Array(0);

  /** Its impulses along the normal, along the tangent and against rolling. They start as the last tick's. */
  push: Float64Array = new Float64Array(0);
  drag: Float64Array = new Float64Array(0);
  torque: Float64Array = new Float64Array(0);

  /** Returns the index of a new contact, which is still to be measured. */
  add(first: number, second: number): number {
    const index = this.count++;
    if (index === this.first.length) growColumns(this, 2 * index + 16);
    this.first[index] = first;
    this.second[index] = second;
    this.isSolved[index] = 0;
    return index;
  }

  /** In radii. */
  overlap(index: number): number {
    return Math.max(-(this.gap[index] as number), 0) / (this.radius[index] as number);
  }
}

/** A torque of μ(1 + k)rN slows a rolling ball by μN. */
export function rollingLimitOf(friction: number, ball: Material, radius: number): number {
  return friction * (1 + 1 / ball.inverseInertia) * radius;
}
