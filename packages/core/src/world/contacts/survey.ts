import type { Feature } from '../../features/feature.ts';
import { SAME_WALL } from '../../math/touch.ts';
import type { Visitor } from '../../spatial/box-tree.ts';
import { Corridor } from '../../spatial/corridor.ts';
import { Neighbourhood } from '../grid/neighbourhood.ts';
import { TOUCHING } from '../scales.ts';
import { Mover, type Leg } from '../state/leg.ts';
import type { WorldState } from '../state/state.ts';
import { featureNumber } from '../walls/pieces.ts';
import { Gauge } from './gauge.ts';
import { Touch } from './touch.ts';

/** Collects what a tree's search visits. */
class Found implements Visitor {
  list: number[] = [];

  visit(index: number): void {
    this.list.push(index);
  }
}

/** Are these one contact? Two walls that join under a ball give it one push, not two. */
export function isSameWall(a: Touch, b: Touch): boolean {
  const movesAlike = (a.wallVx - b.wallVx) * a.nx + (a.wallVy - b.wallVy) * a.ny;
  return a.nx * b.nx + a.ny * b.ny >= SAME_WALL && Math.abs(movesAlike) <= 1e-6 * a.speeds;
}

/**
 * Is this end a mere joint of the surface that the other touch is on? Such "ghost vertices" would
 * trip a ball that slides by. The surface falls away from its tangent by about κs² / 2.
 */
function isGhost(end: Touch, other: Touch, surface: Feature): boolean {
  const dx = end.px - other.px;
  const dy = end.py - other.py;
  const rise = surface.form === 'concave' ? (dx * dx + dy * dy) / (2 * surface.radius) : 0;
  const isSameMotion = end.isDriven === other.isDriven || end.wall === other.wall;
  return isSameMotion && dx * other.nx + dy * other.ny - rise <= TOUCHING * end.radius;
}

/** Finds what is near a ball at the present moment. */
export class Survey {
  readonly gauge: Gauge;
  private readonly state: WorldState;
  private readonly corridor = new Corridor();
  private readonly found = new Found();
  private readonly near = new Neighbourhood();
  private readonly other = new Mover();

  constructor(state: WorldState) {
    this.state = state;
    this.gauge = new Gauge(state);
  }

  private surround(ball: Mover, margin: number): number[] {
    const { corridor } = this;
    corridor.x = ball.x;
    corridor.y = ball.y;
    corridor.radius = ball.radius + margin;
    return (this.found.list = []);
  }

  /** The slots of the walls whose boxes come within the margin. */
  wallsNear(ball: Mover, margin: number): number[] {
    const slots = this.surround(ball, margin);
    this.state.walls.search(this.corridor, this.found);
    return slots;
  }

  filedWallsNear(ball: Mover): number[] {
    const slots = this.surround(ball, 0);
    this.state.walls.searchFiled(this.corridor, this.found);
    return slots;
  }

  /**
   * Visits each feature of a wall that is within the margin, with the gauge's probe freshly
   * measured. Of each piece that is the face, if the ball is over it, and else the ends.
   */
  eachFeature(
    ball: Mover,
    wall: number,
    time: number,
    margin: number,
    visit: (feature: number) => void,
  ): void {
    const { gauge } = this;
    const { probe } = gauge;
    const { pieces } = this.state.walls.at(wall);
    gauge.enter(ball, wall, time);
    const near = this.surround(gauge.seen, margin);
    pieces.search(this.corridor, this.found);
    for (const piece of near) {
      const collider = pieces.collider(piece);
      gauge.aim(collider);
      for (let i = 0; i < collider.features.length; i++) {
        const feature = collider.features[i] as Feature;
        if (!feature.isEnd && !collider.isNearest(feature, probe)) continue;
        feature.measure(probe);
        if (probe.height < 0 && !feature.isSolid) continue;
        if (probe.height - ball.radius <= margin + probe.tolerance) visit(featureNumber(piece, i));
        if (!feature.isEnd) break;
      }
    }
  }

  /** The least gap between a ball and a wall, or the margin if that is less. */
  gapTo(ball: Mover, wall: number, time: number, margin: number): number {
    let gap = margin;
    this.eachFeature(ball, wall, time, margin, () => {
      gap = Math.min(gap, this.gauge.probe.height - ball.radius);
    });
    return gap;
  }

  touches(ball: Mover, wall: number, time: number, margin: number): boolean {
    let touches = false;
    this.eachFeature(ball, wall, time, margin, () => (touches = true));
    return touches;
  }

  /** Is the centre of the ball last measured inside that wall, where its inside counts? */
  isInside(slot: number): boolean {
    const wall = this.state.walls.at(slot);
    const { x, y } = this.gauge.seen;
    return wall.hasInside && wall.pieces.contains({ x, y });
  }

  /** The contacts with the walls that block a ball, within the margin: faces first, deepest first. */
  wallsTouching(ball: Leg, margin: number): Touch[] {
    return this.distinct(this.touchesAmong(this.wallsNear(ball, margin), ball, margin, []));
  }

  /** Those with some walls, in no order. It refills the spare records, and adds to them as it needs. */
  touchesAmong(walls: readonly number[], ball: Leg, margin: number, spares: Touch[]): Touch[] {
    const { gauge, state } = this;
    const touches: Touch[] = [];
    for (const slot of walls) {
      const wall = state.walls.at(slot);
      if (wall.isSensor || ball.body.passing.includes(slot) || wall.ignores(ball.body.given))
        continue;
      this.eachFeature(ball, slot, state.now, margin, (feature) => {
        if (!wall.blocks(gauge.probe.nx, gauge.probe.ny)) return;
        if (spares.length === touches.length) spares.push(new Touch(ball));
        touches.push(gauge.ofMeasured(ball, slot, feature, spares[touches.length] as Touch));
      });
    }
    return touches;
  }

  /** Sorts a ball's contacts with walls, and leaves out those that repeat another. */
  distinct(touches: Touch[]): Touch[] {
    if (touches.length < 2) return touches;
    touches.sort((a, b) => +a.isEnd - +b.isEnd || a.gap - b.gap || a.wall - b.wall);
    const distinct: Touch[] = [];
    for (const touch of touches) {
      if (!distinct.some((kept) => this.repeats(touch, kept))) distinct.push(touch);
    }
    return distinct;
  }

  private repeats(touch: Touch, kept: Touch): boolean {
    const surface = this.state.walls.at(kept.wall).pieces.feature(kept.feature);
    const isOnSameSide = touch.nx * kept.nx + touch.ny * kept.ny > 0.9;
    return (
      isSameWall(touch, kept) || (touch.isEnd && isOnSameSide && isGhost(touch, kept, surface))
    );
  }

  /** The slots of the balls that it can touch and that may be within the margin. */
  ballsNear(ball: Leg, margin: number): number[] {
    const { near, other, state } = this;
    near.find(state, ball.slot, ball);
    const slots: number[] = [];
    for (let i = 0; i < near.count; i++) {
      const slot = near.balls[i] as number;
      state.balls.readPathAt(slot, state.now, other);
      const reach = 1.001 * (ball.radius + other.radius) + margin;
      const isFar = (other.x - ball.x) ** 2 + (other.y - ball.y) ** 2 > reach * reach;
      if (isFar || slot === ball.slot) continue;
      if (!state.balls.passThrough(ball.slot, slot)) slots.push(slot);
    }
    return slots;
  }
}
