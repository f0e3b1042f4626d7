import { vec, type Impact, type Vec, type World } from '@carom/core';
import { Rules } from '../shared/rules.ts';
import { bricksOf, CRACKED, LEVELS, PADDLE, RADIUS, WIDTH } from './court.ts';

export interface BreakoutState {
  readonly phase: 'ready' | 'playing' | 'over' | 'won';
  readonly score: number;
  readonly best: number;
  readonly balls: number;
  readonly level: number;
  readonly bricks: number;
}

const START = { phase: 'ready', score: 0, balls: 3, level: 0, bricks: bricksOf(0).length } as const;

export function paddleX(world: World): number {
  return WIDTH / 2 + (world.movedWalls().find(({ id }) => id === 'paddle')?.shift.x ?? 0);
}

/** Where a ball waits to be served. */
export function perch(world: World): Vec {
  return { x: paddleX(world), y: PADDLE.y - PADDLE.height / 2 - 1.1 * RADIUS };
}

/** Sends the paddle towards x. It travels there, so however fast it is swiped it strikes the ball. */
export function steer(world: World, x: number, speed = 600): void {
  const half = PADDLE.width / 2;
  const by = Math.max(half, Math.min(WIDTH - half, x)) - paddleX(world);
  world.move('paddle', { by: { x: by, y: 0 } }, Math.max(0.001, Math.abs(by) / speed));
}

/** Three walls of bricks. Each brick is worth more than the last, until the paddle is touched. */
export class BreakoutRules extends Rules<BreakoutState> {
  #served = 0;
  #streak = 0;
  #struck = { ballId: '', time: 0 };
  /** Bricks struck since the serve. The ball gains pace with each. */
  #blows = 0;

  constructor() {
    super({ ...START, best: 0 });
  }

  reset(): void {
    this.flashes = [];
    this.set(START);
  }

  serve(world: World): void {
    if (this.state.phase !== 'ready') return;
    this.#streak = this.#blows = 0;
    const from = perch(world);
    this.#add(world, from, from.x > WIDTH / 2 ? -110 : -70);
    this.set({ phase: 'playing' });
  }

  readonly onImpact = ({ ballId = '', other, normal, time }: Impact, world: World): void => {
    // Of two impacts at one moment, the first may have ended the level.
    if (!world.find(ballId)) return;
    const { center, velocity } = world.ball(ballId);
    // A ball pinched against a wall is left to the world, which squeezes it out if it can.
    const isPinched = this.#struck.ballId === ballId && time - this.#struck.time < 0.005;
    if (other.id === 'paddle') this.#struck = { ballId, time };
    if (isPinched && center.y > PADDLE.y - 2 * PADDLE.height) return;
    if (other.id === 'paddle') {
      this.#streak = 0;
      // The top aims the ball by where it lands.
      const offset = (center.x - paddleX(world)) / (PADDLE.width / 2);
      const aimed = this.#paced(normal.y < -0.2 ? vec.fromDeg(-90 + 58 * offset) : velocity);
      // It must still outrun an end that is swiped at it, or it would be struck again at once.
      const lack = Math.max(0, vec.dot(vec.sub(velocity, aimed), normal));
      world.updateBall(ballId, { velocity: vec.addScaled(aimed, normal, lack) });
      return;
    }
    // A ball that flew level would never come back.
    const { x, y } = vec.unit(velocity);
    const steep = { x, y: (y < 0 ? -1 : 1) * Math.max(0.3, Math.abs(y)) };
    const isClear = vec.dot(steep, normal) > 0;
    world.updateBall(ballId, { velocity: this.#paced(isClear ? steep : velocity) });
    if (other.id?.startsWith('brick') && world.find(other.id)) this.#strike(world, other.id, time);
  };

  readonly onSensor = (_: unknown, world: World): void => {
    if (world.ballCount > 0 || this.state.phase !== 'playing') return;
    const balls = this.state.balls - 1;
    this.flashes = [];
    this.set({ balls, phase: balls > 0 ? 'ready' : 'over' });
  };

  /** A ball that the paddle crushes against a wall is lost. */
  readonly onJam = (ball: number, world: World): void => {
    world.removeBall(ball);
    this.onSensor(null, world);
  };

  #paced(direction: Vec): Vec {
    const speed = Math.min(125, 68 + 8 * this.state.level + 0.8 * this.#blows);
    return vec.scale(vec.unit(direction), speed);
  }

  #add(world: World, center: Vec, deg: number): void {
    const ball = { center, radius: RADIUS, velocity: this.#paced(vec.fromDeg(deg)), color: '#fff' };
    world.addBall({ ...ball, id: `ball-${++this.#served}`, group: 'balls', ignores: ['balls'] });
  }

  #strike(world: World, id: string, time: number): void {
    const brick = world.outline(id);
    if (brick.kind !== 'box') return;
    this.#blows++;
    if (brick.data === '#') return world.updateOutline(id, { data: 'cracked', color: CRACKED });
    world.removeOutline(id);
    if (brick.data === 'o') this.#add(world, brick.center, 65);
    const points = 10 * ++this.#streak;
    const [score, bricks] = [this.state.score + points, this.state.bricks - 1];
    this.flash({ time, at: brick.center, color: brick.color ?? CRACKED, text: `${points}` });
    this.set({ score, bricks, best: Math.max(this.state.best, score) });
    if (bricks === 0) this.#nextLevel(world);
  }

  #nextLevel(world: World): void {
    while (world.ballCount > 0) world.removeBall(0);
    this.flashes = [];
    const level = this.state.level + 1;
    if (level === LEVELS.length) return this.set({ phase: 'won' });
    const bricks = bricksOf(level);
    for (const brick of bricks) world.addOutline(brick);
    this.set({ phase: 'ready', level, bricks: bricks.length, balls: this.state.balls + 1 });
  }
}
