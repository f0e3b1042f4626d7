import { timeToFall, timeToRise } from '../math/quadratic.ts';

/** Covers the rounding of a box's test, and everything that counts as touching. */
export const PADDING: number = 1e-13;

/** The ground that a ball covers until some time, on a line or a parabola. It errs on the wide side. */
export class Corridor {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  gx = 0;
  gy = 0;
  radius = 0;
  until = 0;
  /** A bit for each axis, set unless the ball starts backwards along it. */
  heading = 0;

  /** The times at which the ball may be in the box under test. */
  private enter = 0;
  private leave = 0;
  private halfWidth = 0;
  /** An upright box round the whole corridor, and whether that is tight enough to go by alone. */
  private left = 0;
  private top = 0;
  private right = 0;
  private bottom = 0;
  private isShort = false;

  /** To be called before a search. `until` may shrink afterwards. */
  prepare(): void {
    const { x, y, until } = this;
    const half = (this.halfWidth =
      this.radius * (1 + 1e-6) + PADDING * (Math.abs(x) + Math.abs(y)));
    const dx = this.vx * until;
    const dy = this.vy * until;
    const sag = 0.5 * (Math.abs(this.gx) + Math.abs(this.gy)) * until * until;
    // With no end these are infinite or NaN, and no comparison with them rules anything out.
    const wide = 0.5 * Math.abs(dx) * (1 + PADDING) + sag + half;
    const high = 0.5 * Math.abs(dy) * (1 + PADDING) + sag + half;
    this.left = x + 0.5 * dx - wide;
    this.right = x + 0.5 * dx + wide;
    this.top = y + 0.5 * dy - high;
    this.bottom = y + 0.5 * dy + high;
    this.heading = +(this.vx >= 0) + 2 * +(this.vy >= 0);
    this.isShort = wide + high < 3 * half;
  }

  /** Does it meet the box whose least x, least y, greatest x and greatest y begin at `offset`? */
  meets(boxes: Float64Array, offset: number): boolean {
    const left = boxes[offset] as number;
    const top = boxes[offset + 1] as number;
    const right = boxes[offset + 2] as number;
    const bottom = boxes[offset + 3] as number;
    if (left > this.right || right < this.left || top > this.bottom || bottom < this.top)
      return false;
    const holdsStart = left <= this.x && right >= this.x && top <= this.y && bottom >= this.y;
    return this.isShort || holdsStart || this.entersInTime(boxes, offset);
  }

  private entersInTime(boxes: Float64Array, offset: number): boolean {
    this.enter = 0;
    this.leave = this.until;
    // An axis without gravity gives a single interval, so it goes first.
    const first = this.gx === 0 ? 0 : 1;
    return this.clip(boxes, offset, first) && this.clip(boxes, offset, 1 - first);
  }

  private clip(boxes: Float64Array, offset: number, axis: number): boolean {
    const start = axis === 0 ? this.x : this.y;
    const speed = axis === 0 ? this.vx : this.vy;
    const pull = axis === 0 ? this.gx : this.gy;
    const low = (boxes[offset + axis] as number) - this.halfWidth - start;
    const high = (boxes[offset + axis + 2] as number) + this.halfWidth - start;
    if (pull === 0) {
      if (speed === 0) return low <= 0 && high >= 0;
      const enter = (speed > 0 ? low : high) / speed;
      const leave = (speed > 0 ? high : low) / speed;
      if (enter > this.enter) this.enter = enter;
      if (leave < this.leave) this.leave = leave;
      return this.enter <= this.leave;
    }

    // Seen with gravity pointing down: the ball is above the floor for one interval of time,
    // and within that above the roof for another.
    const down = pull > 0 ? speed : -speed;
    const gravity = Math.abs(pull);
    const floor = pull > 0 ? high : -low;
    const roof = pull > 0 ? low : -high;
    const fallsOut = timeToRise(floor, down, gravity);
    if (fallsOut === Infinity) return false;
    this.enter = Math.max(this.enter, timeToFall(floor, down, gravity));
    this.leave = Math.min(this.leave, fallsOut);
    const fallsIn = timeToRise(roof, down, gravity);
    if (fallsIn !== Infinity) {
      const risesOut = timeToFall(roof, down, gravity);
      if (this.enter > risesOut && this.enter < fallsIn) this.enter = fallsIn;
      if (this.leave > risesOut && this.leave < fallsIn) this.leave = risesOut;
    }
    return this.enter <= this.leave;
  }
}
