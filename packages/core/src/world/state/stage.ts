import { BoxTree } from '../../spatial/box-tree.ts';
import { Grid } from '../grid/grid.ts';
import { EventQueue } from '../queue.ts';
import { Resting } from '../resting.ts';
import type { Balls } from './balls.ts';
import type { Wall } from './wall.ts';

/** All that decides a world's future. */
export class Stage {
  /** The time of the last event or edit. The caller's clock may be ahead of it. */
  now = 0;
  readonly balls: Balls;
  readonly restitution: number;
  readonly resting: Resting;
  walls: Wall[] = [];
  tree: BoxTree = new BoxTree([]);
  grid: Grid = new Grid();
  queue: EventQueue = new EventQueue(0);

  constructor(balls: Balls, restitution: number) {
    this.balls = balls;
    this.restitution = restitution;
    this.resting = new Resting(Math.sqrt(balls.gx ** 2 + balls.gy ** 2), restitution);
  }

  wall(index: number): Wall {
    return this.walls[index] as Wall;
  }

  clone(): Stage {
    const copy = new Stage(this.balls.clone(), this.restitution);
    copy.now = this.now;
    copy.walls = [...this.walls];
    copy.tree = this.tree;
    copy.grid = this.grid.clone();
    copy.queue = this.queue.clone();
    return copy;
  }
}
