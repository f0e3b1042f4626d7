import { RADIANS_PER_DEGREE } from '../../math/degrees.ts';
import type { SceneObstacle } from '../../scene/types.ts';
import { ArcCollider } from '../../shapes/arc.ts';
import { copyShape, createCollider } from '../../shapes/kinds.ts';
import type { Collider } from '../../shapes/collider.ts';
import { searchBounds } from '../../spatial/search-bounds.ts';
import type { Rect } from '../../types.ts';

/** An obstacle in a world. It is replaced, never changed, so cloned worlds share it. */
export class Wall {
  readonly outline: Collider;
  /** The same outline, if it is an arc whose ends move. */
  readonly spinning: ArcCollider | null;
  /** In radians a second. */
  readonly spin: number;
  /** Holds it at every angle. */
  readonly bounds: Rect;
  private readonly obstacle: SceneObstacle;
  /** The time at which it had the obstacle's angles. */
  private readonly since: number;

  constructor(obstacle: SceneObstacle, since: number) {
    this.obstacle = copyShape(obstacle);
    this.since = since;
    const outline = (this.outline = createCollider(obstacle));
    const spin = (obstacle.spinDegPerSec ?? 0) * RADIANS_PER_DEGREE;
    const hasEnds = outline instanceof ArcCollider && outline.spanDeg < 360;
    this.spinning = hasEnds && spin !== 0 ? outline : null;
    this.spin = this.spinning ? spin : 0;
    const isDisc = this.spinning && obstacle.kind === 'arc';
    this.bounds = searchBounds(isDisc ? { ...obstacle, kind: 'circle' } : obstacle);
  }

  private turnAt(time: number): number {
    return (this.obstacle.spinDegPerSec ?? 0) * (time - this.since);
  }

  /** Turns the outline to its angle at `time + later`. Kept apart, `later` loses no digits. */
  turnTo(time: number, later: number): void {
    const { spinning, obstacle } = this;
    if (!spinning || obstacle.kind !== 'arc') return;
    const turn = (this.turnAt(time) % 360) + (obstacle.spinDegPerSec ?? 0) * later;
    spinning.toStart.deg = obstacle.startDeg + turn;
    spinning.toEnd.deg = obstacle.endDeg + turn;
    spinning.placeEnds();
  }

  describe(time: number): SceneObstacle {
    const copy = copyShape(this.obstacle);
    if (!this.spinning || copy.kind !== 'arc') return copy;
    const turn = this.turnAt(time);
    return { ...copy, startDeg: copy.startDeg + turn, endDeg: copy.endDeg + turn };
  }
}
