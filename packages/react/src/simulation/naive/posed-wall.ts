import { arcGeometry, isOutline, outlineContains, overlap, vec } from '@carom/core';
import type { Ball, Contact, Other, Rect, Vec } from '@carom/core';
import { wallBounds } from '../bounds.ts';
import { posed, unposed, type Pose, type SceneWall } from '../walls.ts';
import { RADIANS, STILL } from './body.ts';
import { isNear } from './nearby.ts';
import { crosses } from './referee.ts';

/** A wall at the end of a frame. It stays as it was given, and balls are carried into its frame of reference. */
export class PosedWall {
  readonly given: SceneWall;
  readonly other: Other;
  readonly #box: Rect;
  #before: Pose | undefined;
  #now: Pose | undefined;

  constructor(given: SceneWall, other: Other) {
    this.given = given;
    this.other = other;
    this.#box = wallBounds(given);
  }

  /** Where it was as the frame began, and where it is. A wall that has never moved has no pose. */
  pose(before: Pose | undefined, now: Pose | undefined): void {
    [this.#before, this.#now] = [before, now];
  }

  #local(point: Vec, pose: Pose | undefined): Vec {
    return pose ? unposed(point, pose) : point;
  }

  /** Whether a ball that came from `from` can have had anything to do with it. */
  isNear(from: Vec, { center, radius }: Ball): boolean {
    return isNear(
      this.#box,
      this.#local(from, this.#before),
      this.#local(center, this.#now),
      radius,
    );
  }

  wasCrossed(from: Vec, to: Vec): boolean {
    return crosses(this.#local(from, this.#before), this.#local(to, this.#now), this.given);
  }

  /** The deepest overlap with a ball. */
  contact({ center, radius }: Ball): Contact | undefined {
    const pose = this.#now;
    const [deepest] = overlap({ center: this.#local(center, pose), radius }, this.given).sort(
      (a, b) => b.depth - a.depth,
    );
    if (!deepest || !pose) return deepest;
    return {
      ...deepest,
      point: posed(deepest.point, pose),
      normal: vec.rotate(deepest.normal, pose.turnDeg),
    };
  }

  /** Whether a ball overlaps it or is inside it. */
  holds(ball: Ball): boolean {
    const { given } = this;
    const center = this.#local(ball.center, this.#now);
    if (isOutline(given) && outlineContains(given, center)) return true;
    const inRing =
      given.kind === 'arc' &&
      arcGeometry(given).isRing &&
      vec.distance(center, given.center) < given.radius;
    return inRing || this.contact(ball) !== undefined;
  }

  /** The way in which it lets balls pass, which turns with it. */
  get oneWay(): Vec | undefined {
    return this.given.oneWay && vec.rotate(this.given.oneWay, this.#now?.turnDeg ?? 0);
  }

  /** The mean velocity of one of its points over a frame of `seconds`. */
  velocityAt(point: Vec, seconds: number): Vec {
    if (!this.#now) return STILL;
    const { pivot, shift, turnDeg } = this.#now;
    const arm = vec.rotate(vec.sub(point, vec.add(pivot, shift)), 90);
    const turn = (turnDeg - (this.#before?.turnDeg ?? 0)) * RADIANS;
    return vec.scale(
      vec.addScaled(vec.sub(shift, this.#before?.shift ?? STILL), arm, turn),
      1 / seconds,
    );
  }
}
