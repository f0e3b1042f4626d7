import { refuse } from '../../input/error.ts';
import { copyScene } from '../../scene/copy.ts';
import type { Scene, SceneBall, SceneObstacle, SceneOutline } from '../../scene/types.ts';
import type { Ball, Vec } from '../../types.ts';
import type { Engine } from '../engine.ts';
import { Leg } from '../state/leg.ts';
import type { WorldState } from '../state/state.ts';
import type { Cast, MotionState, MovedWall, Other, Ref } from '../types.ts';
import type { GivenWall } from '../walls/wall.ts';
import { slotOf } from './checks.ts';
import { describeBall, describeMoved, describeOther, describeWall } from './describe.ts';
import { Lists } from './lists.ts';
import { Preview } from './preview.ts';
import { cast, touching } from './queries.ts';

/** The members of a world that only read it, and leave no trace. */
export class Readings {
  protected readonly state: WorldState;
  private readonly engine: Engine;
  private readonly lists: Lists;
  private readonly preview: Preview;
  private readonly leg = new Leg();

  constructor(engine: Engine) {
    this.state = engine.state;
    this.engine = engine;
    this.lists = new Lists(engine);
    this.preview = new Preview(engine.state);
  }

  get time(): number {
    return this.state.progress.time;
  }

  get ballCount(): number {
    return this.state.directory.ball.count;
  }

  get obstacleCount(): number {
    return this.state.directory.obstacle.count;
  }

  get outlineCount(): number {
    return this.state.directory.outline.count;
  }

  get impactCount(): number {
    return this.state.progress.impactCount;
  }

  get ballRevision(): number {
    return this.state.progress.ballRevision;
  }

  get wallRevision(): number {
    return this.state.progress.wallRevision;
  }

  get isAtRest(): boolean {
    return this.preview.isAtRest();
  }

  snapshot(): Scene {
    const { setting, directory } = this.state;
    const all = <Thing>(count: number, read: (index: number) => Thing): Thing[] =>
      Array.from({ length: count }, (_, index) => read(index));
    return {
      ...copyScene({ ...setting, balls: [], obstacles: [] }),
      balls: all(this.ballCount, (index) => this.ball(index)),
      obstacles: all(this.obstacleCount, (index) => this.obstacle(index)),
      ...(directory.outline.count > 0 && {
        outlines: all(this.outlineCount, (index) => this.outline(index)),
      }),
    };
  }

  ball(ref: Ref): SceneBall {
    return describeBall(
      this.engine.reader.show(slotOf(this.state, 'ball', ref), this.time, this.leg),
    );
  }

  obstacle(ref: Ref): SceneObstacle {
    return this.wall('obstacle', ref) as SceneObstacle;
  }

  outline(ref: Ref): SceneOutline {
    return this.wall('outline', ref) as SceneOutline;
  }

  private wall(kind: 'obstacle' | 'outline', ref: Ref): GivenWall {
    return describeWall(this.state.walls.at(slotOf(this.state, kind, ref)), this.time);
  }

  find(id: string): Other | null {
    if (typeof id !== 'string') refuse('wrong-type', 'id', id, 'text', { type: 'text' });
    const found = this.state.directory.ids.get(id);
    return found ? describeOther(this.state, found.kind, found.slot) : null;
  }

  stateOf(ref: Ref): MotionState {
    return this.preview.stateOf(slotOf(this.state, 'ball', ref));
  }

  movedWalls(): MovedWall[] {
    return [...this.state.walls.moved]
      .sort((a, b) => a - b)
      .map((slot) => describeMoved(this.state, slot));
  }

  positions(into?: Float64Array): Float64Array {
    return this.lists.vectors('position', into);
  }

  velocities(into?: Float64Array): Float64Array {
    return this.lists.vectors('velocity', into);
  }

  angles(into?: Float64Array): Float64Array {
    return this.lists.degrees('angle', into);
  }

  spins(into?: Float64Array): Float64Array {
    return this.lists.degrees('spin', into);
  }

  cast(ball: Ball, motion: Vec): Cast | null {
    return cast(this.engine, ball, motion);
  }

  touching(ball: Ball): Other[] {
    return touching(this.engine, ball);
  }
}
