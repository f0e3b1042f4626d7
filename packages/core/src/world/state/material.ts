import type { SceneBall, Surface } from '../../scene/types.ts';

const SPHERE = 0.4;

/** What a contact asks of a ball. Balls that are alike share one, which then stays in the cache. */
export class Material {
  readonly inverseMass: number;
  /** mr² / I, or 0 if it does not turn. */
  readonly inverseInertia: number;
  readonly restitution: number;
  readonly friction: number;
  readonly rollingFriction: number;

  /** What the ball leaves out of its surface is the scene's. */
  constructor(ball: Partial<SceneBall>, scene: Surface) {
    this.inverseMass = 1 / (ball.mass ?? 1);
    this.inverseInertia = ball.turns === false ? 0 : 1 / (ball.inertia ?? SPHERE);
    this.restitution = ball.restitution ?? scene.restitution ?? 1;
    this.friction = ball.friction ?? scene.friction ?? 0;
    this.rollingFriction = ball.rollingFriction ?? scene.rollingFriction ?? 0;
  }

  equals(other: Material): boolean {
    return (
      this.inverseMass === other.inverseMass &&
      this.inverseInertia === other.inverseInertia &&
      this.restitution === other.restitution &&
      this.friction === other.friction &&
      this.rollingFriction === other.rollingFriction
    );
  }
}
