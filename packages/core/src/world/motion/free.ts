import { hypotenuse } from '../../math/lengths.ts';
import type { SceneTable } from '../../scene/types.ts';
import { NOISE, STEP_ANGLE } from '../scales.ts';
import type { Leg } from '../state/leg.ts';
import type { WorldState } from '../state/state.ts';

/** Below this share of √(gr), a velocity that is dying away no longer has a direction to turn. */
const ALL_BUT_STOPPED = 1e-5;
/** While a velocity turns, its size changes by no more than this share in a step. */
const STEP_CHANGE = 1 / 8;
/** And the path strays by no more than this share of its length. */
const STEP_ERROR = 5e-7;

/** How fast a table slows side spin, at the rim. */
export function spinningOf({ spinning, rolling, sliding }: SceneTable): number {
  return spinning ?? rolling ?? sliding;
}

/**
 * Dry friction on a velocity y that a steady force f also drives: y′ = f − c·y/|y|. With f along y
 * that is a steady rate until y is 0. Otherwise, as on a tilted table, y turns, and the friction is
 * its mean over a short step.
 */
class DryFriction {
  x = 0;
  y = 0;
  duration = 0;
  /** √(gr) */
  speedScale = 0;

  find(x: number, y: number, fx: number, fy: number, limit: number): void {
    const speed = hypotenuse(x, y);
    const force = hypotenuse(fx, fy);
    this.duration = Infinity;
    if (speed === 0 || limit === 0) {
      const held = force <= limit ? 1 : limit / force;
      this.x = -held * fx;
      this.y = -held * fy;
      return;
    }
    const along = (fx * x + fy * y) / speed - limit;
    const across = Math.abs(fx * y - fy * x) / speed;
    if (across <= NOISE * force || (along < 0 && speed <= ALL_BUT_STOPPED * this.speedScale)) {
      this.x = (along * x) / speed - fx;
      this.y = (along * y) / speed - fy;
      if (along < 0) this.duration = speed / -along;
      return;
    }
    // The friction turns at across / speed, so a parabola's mean speed is off by that × c × step² / 12.
    const allowedError = 12 * STEP_ERROR * (speed + this.speedScale / 4);
    const step = (this.duration = Math.min(
      Math.sqrt((allowedError * speed) / (limit * across)),
      speed * Math.min(STEP_ANGLE / across, STEP_CHANGE / Math.abs(along)),
    ));
    // The classic Runge–Kutta method gives the mean friction over the step.
    let sumX = 0;
    let sumY = 0;
    for (let stage = 0, atX = x, atY = y; stage < 4; stage++) {
      const share = -limit / hypotenuse(atX, atY);
      const weight = stage === 0 || stage === 3 ? 1 : 2;
      const ahead = stage < 2 ? step / 2 : step;
      sumX += weight * share * atX;
      sumY += weight * share * atY;
      atX = x + ahead * (fx + share * atX);
      atY = y + ahead * (fy + share * atY);
    }
    this.x = sumX / 6;
    this.y = sumY / 6;
  }
}

/** Works out the leg of a ball that no wall or ball holds. */
export class FreeMotion {
  private readonly state: WorldState;
  private readonly friction = new DryFriction();

  constructor(state: WorldState) {
    this.state = state;
  }

  plan(leg: Leg): void {
    const { gx, gy, table, pull } = this.state;
    leg.coast();
    leg.ax = gx;
    leg.ay = gy;
    if (!table) return;
    const noise = NOISE * (this.friction.speedScale = Math.sqrt(pull * leg.radius));
    if (table.rolling === undefined || leg.body.material.inverseInertia === 0)
      this.slide(leg, table.sliding, noise);
    else this.slipOrRoll(leg, table.sliding, table.rolling, noise);

    const slowing = spinningOf(table) / leg.radius;
    if (slowing > 0 && Math.abs(leg.spin) * leg.radius <= noise) leg.spin = 0;
    if (slowing === 0 || leg.spin === 0) return;
    leg.spinRate = -Math.sign(leg.spin) * slowing;
    leg.duration = Math.min(leg.duration, Math.abs(leg.spin) / slowing);
  }

  private slide(leg: Leg, sliding: number, noise: number): void {
    if (hypotenuse(leg.vx, leg.vy) <= noise) leg.vx = leg.vy = 0;
    this.friction.find(leg.vx, leg.vy, leg.ax, leg.ay, sliding);
    this.addFriction(leg, 1);
  }

  /**
   * A force F at the cloth changes the velocity by F and the roll by −F/k, where k = I / mr². So it
   * changes the slip, v − roll, by (1 + 1/k)F, and leaves v + k·roll alone. A ball that rolls
   * answers gravity as if its mass were 1 + k.
   */
  private slipOrRoll(leg: Leg, sliding: number, rolling: number, noise: number): void {
    const { friction } = this;
    const { inverseInertia } = leg.body.material;
    const gain = 1 + inverseInertia;
    const speeds = Math.abs(leg.vx) + Math.abs(leg.vy);
    const slips = hypotenuse(leg.vx - leg.rollX, leg.vy - leg.rollY) > noise + 1e-12 * speeds;
    if (!slips) {
      if (speeds <= noise) leg.vx = leg.vy = 0;
      leg.rollX = leg.vx;
      leg.rollY = leg.vy;
    }
    if (slips || hypotenuse(leg.ax, leg.ay) > gain * sliding) {
      friction.find(leg.vx - leg.rollX, leg.vy - leg.rollY, leg.ax, leg.ay, gain * sliding);
      this.addFriction(leg, 1 / gain);
      leg.rollAx = (-friction.x * inverseInertia) / gain;
      leg.rollAy = (-friction.y * inverseInertia) / gain;
    } else {
      leg.ax *= inverseInertia / gain;
      leg.ay *= inverseInertia / gain;
      this.slide(leg, rolling, noise);
      leg.rollAx = leg.ax;
      leg.rollAy = leg.ay;
    }
  }

  private addFriction(leg: Leg, share: number): void {
    leg.ax += share * this.friction.x;
    leg.ay += share * this.friction.y;
    leg.duration = this.friction.duration;
  }
}
