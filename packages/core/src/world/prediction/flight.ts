import type { Feature } from '../../features/feature.ts';
import { FallingPath } from '../../paths/falling.ts';
import type { Path } from '../../paths/path.ts';
import { StraightPath } from '../../paths/straight.ts';
import type { CircleCollider } from '../../shapes/circle.ts';
import type { Collider } from '../../shapes/collider.ts';
import { setTolerance, testCollider } from '../../sweep/blocking.ts';
import { NOISE } from '../scales.ts';
import { Mover } from '../state/leg.ts';

/**
 * A ball's way from now on, as the thing that it may meet sees it: a line or a parabola, for the
 * solver to test.
 *
 * A ball that rests on something, or slides over a joint, touches it all the time. So an approach
 * that is slow or glancing is no meeting at the rim, and becomes one only once the ball has sunk in
 * by `graze`. That takes time, which is why the world's clock always moves on.
 */
export class Flight {
  readonly start: Mover = new Mover();
  /** An approach is slow up to this speed, and glancing up to this share of the ball's own. */
  slow = 0;
  glancing = 0;
  /** In an island, what is slow once the ball has sunk in. */
  creeping = 0;
  graze = 0;

  path: Path;
  /** The path's own measure in a second. Zero for a ball that stays where it is. */
  pace = 0;

  /** What `meets` found, with the probe left there: the seconds until then, and the feature's place. */
  after = 0;
  feature = 0;
  isGraze = false;
  /** When the ball first touches, which for a graze is earlier. */
  touches = 0;
  touchesEnd = false;

  private readonly straight = new StraightPath();
  private readonly falling = new FallingPath();

  constructor() {
    this.path = this.straight;
  }

  /** To be called once `start` is filled in. */
  begin(): void {
    const { straight, falling, start } = this;
    if (start.ax === 0 && start.ay === 0) {
      straight.x0 = start.x;
      straight.y0 = start.y;
      straight.vx = start.vx;
      straight.vy = start.vy;
      straight.radius = start.radius;
      straight.aim();
      this.pace = straight.length;
      straight.length = Infinity;
      this.path = straight;
    } else {
      falling.x0 = start.x;
      falling.y0 = start.y;
      falling.vx = start.vx;
      falling.vy = start.vy;
      falling.gx = start.ax;
      falling.gy = start.ay;
      falling.magnitude = Math.abs(start.x) + Math.abs(start.y) + start.radius;
      this.pace = 1;
      this.path = falling;
    }
  }

  /** Spares a parabola the work of looking further than this. */
  limit(seconds: number): void {
    this.falling.length = seconds;
  }

  /** Finds where a ball of this radius first sinks into the collider. */
  reaches(collider: Collider, radius: number): boolean {
    const { path } = this;
    path.radius = radius;
    if (this.pace === 0 || !testCollider(path, collider)) return false;
    let index = 0;
    while ((collider.features[index] as Feature).blocksAt !== collider.blocksAt) index++;
    this.feature = index;
    this.after = collider.blocksAt / this.pace;
    path.at = collider.blocksAt;
    path.place();
    (collider.features[index] as Feature).measure(path);
    return true;
  }

  /** `meets` for another ball. Most are met squarely on a straight line, where nothing need be measured. */
  meetsDisc(disc: CircleCollider): boolean {
    const { straight, pace } = this;
    if (this.path !== straight || pace === 0) return this.meets(disc);
    setTolerance(straight, disc);
    if (!straight.firstStretch(disc.outer)) return false;
    const closing = (pace * straight.moveBack) / straight.reach;
    if (straight.from === 0 || closing <= this.slow + 2 * this.glancing * pace)
      return this.meets(disc);
    this.after = straight.from / pace;
    return true;
  }

  meets(collider: Collider): boolean {
    const { path, start } = this;
    this.touches = Infinity;
    if (!this.reaches(collider, start.radius)) return false;
    this.touches = this.after;
    this.touchesEnd = (collider.features[this.feature] as Feature).isEnd;
    const vx = start.vx + start.ax * this.after;
    const vy = start.vy + start.ay * this.after;
    const closing = -(vx * path.nx + vy * path.ny);
    // A ball in an island is forecast so often that it could creep ever deeper at a glancing angle.
    const isSunk = this.creeping > 0 && start.radius - path.height > this.graze;
    const glancing = isSunk ? NOISE : this.glancing;
    const slow = isSunk ? this.creeping : this.slow;
    this.isGraze = closing <= slow + glancing * (Math.abs(vx) + Math.abs(vy));
    if (!this.isGraze) return true;
    const graze = Math.max(this.graze, 16 * path.tolerance);
    return this.reaches(collider, Math.min(start.radius - graze, path.height - graze / 4));
  }
}
