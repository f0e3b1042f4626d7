import { hypotenuse } from '../../math/lengths.ts';
import type { SceneTable } from '../../scene/types.ts';
import { spinningOf } from '../motion/free.ts';
import type { Material } from '../state/material.ts';
import type { Island } from './island.ts';
import type { Members } from './members.ts';
import { BALL, type Rows } from './rows.ts';

const { DVX, DVY, RIM, PER_BALL } = BALL;

/** An impulse in the plane for a unit of mass, which dry friction holds within a disc. */
class Grip {
  x = 0;
  y = 0;
  /** Its last change. */
  dx = 0;
  dy = 0;

  add(dx: number, dy: number, limit: number): void {
    const size = hypotenuse(this.x + dx, this.y + dy);
    const share = size > limit ? limit / size : 1;
    this.dx = share * (this.x + dx) - this.x;
    this.dy = share * (this.y + dy) - this.y;
    this.x += this.dx;
    this.y += this.dy;
  }
}

/** The table's three frictions on each ball of an island, as equations for the solver to sweep. */
export class TableFriction {
  private grips: { sliding: Grip; rolling: Grip; spinning: Grip }[] = [];

  begin({ slots }: Island): void {
    this.grips = slots.map(() => ({
      sliding: new Grip(),
      rolling: new Grip(),
      spinning: new Grip(),
    }));
  }

  /** Returns the greatest change of speed. */
  sweep({ balls }: Rows, { slots }: Island, members: Members, table: SceneTable): number {
    const { vx, vy, rollX, rollY } = members;
    let residual = 0;
    this.grips.forEach(({ sliding, rolling, spinning }, index) => {
      const slot = slots[index] as number;
      const row = PER_BALL * slot;
      const seconds = members.pulledFor[slot] as number;
      // For a puck, the roll plays no part. `motion/free.ts` has the factors.
      const { inverseInertia } = members.materials[slot] as Material;
      const turns = table.rolling === undefined ? 0 : inverseInertia;
      const slipX =
        (vx[slot] as number) +
        (balls[row + DVX] as number) -
        (turns > 0 ? (rollX[slot] as number) : 0);
      const slipY =
        (vy[slot] as number) +
        (balls[row + DVY] as number) -
        (turns > 0 ? (rollY[slot] as number) : 0);
      sliding.add(-slipX / (1 + turns), -slipY / (1 + turns), table.sliding * seconds);
      (balls[row + DVX] as number) += sliding.dx;
      (balls[row + DVY] as number) += sliding.dy;
      if (turns > 0) {
        const x = (rollX[slot] as number) - turns * sliding.dx;
        const y = (rollY[slot] as number) - turns * sliding.dy;
        rolling.add(-x, -y, (1 + turns) * (table.rolling ?? 0) * seconds);
        rollX[slot] = x + rolling.dx;
        rollY[slot] = y + rolling.dy;
      }
      const rim = (members.spin[slot] as number) * (members.radius[slot] as number);
      spinning.add(-rim - (balls[row + RIM] as number), 0, spinningOf(table) * seconds);
      (balls[row + RIM] as number) += spinning.dx;
      for (const { dx, dy } of [sliding, rolling, spinning])
        residual = Math.max(residual, Math.abs(dx) + Math.abs(dy));
    });
    return residual;
  }
}
