import { hypotenuse } from '../../math/lengths.ts';
import type { SceneTable } from '../../scene/types.ts';
import { spinningOf } from '../motion/free.ts';
import type { Island, Member } from './island.ts';
import { BALL, DVX, DVY, RIM, type Rows } from './rows.ts';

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

  begin({ members }: Island): void {
    this.grips = members.map(() => ({
      sliding: new Grip(),
      rolling: new Grip(),
      spinning: new Grip(),
    }));
  }

  /** Returns the greatest change of speed. */
  sweep({ members }: Island, { balls }: Rows, table: SceneTable): number {
    let residual = 0;
    this.grips.forEach(({ sliding, rolling, spinning }, index) => {
      const ball = members[index] as Member;
      const row = BALL * index;
      const { pulledFor: seconds } = ball;
      // For a puck, the roll plays no part. `motion/free.ts` has the factors.
      const turns = table.rolling === undefined ? 0 : ball.body.material.inverseInertia;
      const slipX = ball.vx + (balls[row + DVX] as number) - (turns > 0 ? ball.rollX : 0);
      const slipY = ball.vy + (balls[row + DVY] as number) - (turns > 0 ? ball.rollY : 0);
      sliding.add(-slipX / (1 + turns), -slipY / (1 + turns), table.sliding * seconds);
      (balls[row + DVX] as number) += sliding.dx;
      (balls[row + DVY] as number) += sliding.dy;
      if (turns > 0) {
        ball.rollX -= turns * sliding.dx;
        ball.rollY -= turns * sliding.dy;
        rolling.add(-ball.rollX, -ball.rollY, (1 + turns) * (table.rolling ?? 0) * seconds);
        ball.rollX += rolling.dx;
        ball.rollY += rolling.dy;
      }
      spinning.add(
        -ball.spin * ball.radius - (balls[row + RIM] as number),
        0,
        spinningOf(table) * seconds,
      );
      (balls[row + RIM] as number) += spinning.dx;
      for (const { dx, dy } of [sliding, rolling, spinning])
        residual = Math.max(residual, Math.abs(dx) + Math.abs(dy));
    });
    return residual;
  }
}
