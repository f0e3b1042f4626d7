import type { Named, SceneObstacle, SceneOutline } from '../../scene/types.ts';
import { PADDING } from '../../spatial/corridor.ts';
import type { Rect, Vec } from '../../types.ts';
import { passThrough } from '../contacts/groups.ts';
import type { Course } from './course.ts';
import type { Pieces } from './pieces.ts';

export type GivenWall = SceneObstacle | SceneOutline;

/** An obstacle or an outline in a world. It is replaced, never changed, so cloned worlds share it. */
export class Wall {
  readonly kind: 'obstacle' | 'outline';
  readonly given: GivenWall;
  readonly pieces: Pieces;
  /** Null if it has never moved. */
  readonly course: Course | null;
  /** Where it was given. */
  readonly pivot: Vec;
  /** It turns in place, so only its surface moves, as a conveyor's does. */
  readonly isRoller: boolean;
  /** The ring that it sweeps as it turns. */
  readonly inner: number;
  readonly outer: number;
  /** Holds it for all time to come. Null if it travels for ever. */
  readonly bounds: Rect | null;

  // What contacts ask for, out of `given`, whose many layouts would slow them down.
  readonly restitution: number | undefined;
  readonly friction: number | undefined;
  readonly rollingFriction: number | undefined;
  readonly kick: number;
  readonly oneWay: Vec | undefined;
  readonly isSensor: boolean;
  readonly hasGroups: boolean;
  /** It stands still, and does nothing but block from every side. */
  readonly isPlain: boolean;
  /** A ball that is passing through it has not left while it is inside. */
  readonly hasInside: boolean;

  constructor(given: GivenWall, pieces: Pieces, course: Course | null) {
    this.kind = pieces.chain ? 'outline' : 'obstacle';
    this.given = given;
    this.pieces = pieces;
    this.course = course;
    const { x, y } = (this.pivot = given.pivot ?? pieces.middle);
    const isCentered = x === pieces.middle.x && y === pieces.middle.y;
    this.isRoller = pieces.isRound && isCentered && !given.oneWay;
    [this.inner, this.outer] = course ? pieces.sweptRing(this.pivot) : [0, 0];
    this.bounds = course ? this.sweptBounds(course) : pieces.bounds;

    this.restitution = given.restitution;
    this.friction = given.friction;
    this.rollingFriction = given.rollingFriction;
    this.kick = given.kick ?? 0;
    this.oneWay = given.oneWay;
    this.isSensor = Boolean(given.sensor);
    this.hasGroups = given.group !== undefined || given.ignores !== undefined;
    this.isPlain = !course && !this.isSensor && !this.oneWay && this.kick === 0;
    const isFilled = given.kind === 'circle' || pieces.chain?.isSolid === true;
    this.hasInside = this.isSensor ? pieces.isClosed : isFilled;
  }

  private sweptBounds({ since, start, rate, firstEnd, stroke, goal }: Course): Rect | null {
    const travels = rate.x !== 0 || rate.y !== 0;
    if (travels && firstEnd === Infinity) return null;
    const { pivot, outer } = this;
    const turns = !this.isRoller && (rate.deg !== 0 || start.deg !== 0);
    const { x, y, width, height } = turns
      ? { x: pivot.x - outer, y: pivot.y - outer, width: 2 * outer, height: 2 * outer }
      : this.pieces.bounds;
    const last = travels ? firstEnd - since : 0;
    const first = travels && !goal ? Math.min(0, last - stroke) : 0;
    const left = x + start.x + Math.min(first * rate.x, last * rate.x);
    const top = y + start.y + Math.min(first * rate.y, last * rate.y);
    const across = width + (last - first) * Math.abs(rate.x);
    const down = height + (last - first) * Math.abs(rate.y);
    const pad = PADDING * (Math.abs(left) + Math.abs(top) + across + down);
    return { x: left - pad, y: top - pad, width: across + 2 * pad, height: down + 2 * pad };
  }

  ignores(ball: Named): boolean {
    return this.hasGroups && passThrough(this.given, ball);
  }

  /** Does it stop a ball where this is its normal, in its own frame? */
  blocks(nx: number, ny: number): boolean {
    const { oneWay } = this;
    return !this.isSensor && (!oneWay || nx * oneWay.x + ny * oneWay.y > 0);
  }
}
