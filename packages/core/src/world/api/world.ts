import { refuse } from '../../input/error.ts';
import { copyScene } from '../../scene/copy.ts';
import type { Scene, SceneBall, SceneObstacle, SceneOutline } from '../../scene/types.ts';
import type { Ball, Vec } from '../../types.ts';
import { Engine } from '../engine.ts';
import { copyState } from '../saving/record.ts';
import { writeSave } from '../saving/text.ts';
import { Leg } from '../state/leg.ts';
import type { WorldState } from '../state/state.ts';
import type {
  Advance,
  AdvanceOptions,
  Cast,
  Impact,
  MotionState,
  Move,
  MovedWall,
  Other,
  Ref,
  World,
  WorldFields,
  WorldOptions,
} from '../types.ts';
import type { GivenWall } from '../walls/wall.ts';
import { checkWorldOptions, slotOf } from './checks.ts';
import { Clock } from './clock.ts';
import { describeBall, describeMoved, describeOther, describeWall } from './describe.ts';
import { Editor } from './editor.ts';
import { Edits } from './edits.ts';
import { Lists } from './lists.ts';
import { cast, touching } from './queries.ts';

/** By mode. */
const STATES: readonly MotionState[] = ['free', 'riding', 'riding', 'island', 'asleep'];

/** The caller's view of a world's state. */
export class LiveWorld implements World {
  private readonly state: WorldState;
  private readonly engine: Engine;
  private readonly clock: Clock;
  private readonly edits: Edits;
  private readonly lists: Lists;
  private readonly leg = new Leg();
  /** The last answer of `settled`, and the edits that it was for. */
  private preview: {
    readonly state: WorldState;
    readonly edits: number;
    readonly of: number[];
  } | null = null;

  constructor(engine: Engine, editor: Editor, options: WorldOptions) {
    this.state = engine.state;
    this.engine = engine;
    this.clock = new Clock(engine, editor, options);
    this.edits = new Edits(engine, editor, this.clock.reports);
    this.lists = new Lists(engine);
  }

  static of(state: WorldState, options: WorldOptions): World {
    const engine = new Engine(state);
    return new LiveWorld(engine, new Editor(state, engine.reader), options);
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
    const { progress, directory, balls } = this.state;
    const moves = (slot: number): boolean => {
      balls.read(slot, progress.time - balls.legStart(slot), this.leg);
      return this.leg.vx !== 0 || this.leg.vy !== 0 || this.leg.spin !== 0;
    };
    if (progress.edits > 0 && directory.ball.slots.some(moves)) return false;
    return this.settled().progress.isAtRest;
  }

  /** The state with the edits taken in. That is done to a copy, since reading must leave no trace. */
  private settled(): WorldState {
    const { edits, disturbed } = this.state.progress;
    if (edits === 0) {
      this.preview = null;
      return this.state;
    }
    if (this.preview?.edits !== edits || this.preview.of !== disturbed) {
      this.preview = { state: copyState(this.state), edits, of: disturbed };
      new Engine(this.preview.state).takeEdits();
    }
    return this.preview.state;
  }

  advance(seconds: number, options: AdvanceOptions = {}): Advance {
    return this.clock.advance(seconds, options, null);
  }

  advanceToImpact(seconds: number, options: AdvanceOptions = {}): Advance & { impacts: Impact[] } {
    const impacts: Impact[] = [];
    return { ...this.clock.advance(seconds, options, impacts), impacts };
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

  clone(options: WorldOptions = {}): World {
    checkWorldOptions(options);
    return LiveWorld.of(copyState(this.state), options);
  }

  save(): string {
    return writeSave(this.state);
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
    const slot = slotOf(this.state, 'ball', ref);
    return STATES[this.settled().balls.mode(slot)] as MotionState;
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

  addBall(ball: SceneBall): number {
    return this.edits.addBall(ball);
  }

  updateBall(ref: Ref, change: Partial<SceneBall>): void {
    this.edits.updateBall(ref, change);
  }

  removeBall(ref: Ref): void {
    this.edits.removeBall(ref);
  }

  addObstacle(obstacle: SceneObstacle): number {
    return this.edits.addWall('obstacle', obstacle);
  }

  updateObstacle(ref: Ref, change: Partial<SceneObstacle>): void {
    this.edits.updateWall('obstacle', ref, change);
  }

  removeObstacle(ref: Ref): void {
    this.edits.removeWall('obstacle', ref);
  }

  addOutline(outline: SceneOutline): number {
    return this.edits.addWall('outline', outline);
  }

  updateOutline(ref: Ref, change: Partial<SceneOutline>): void {
    this.edits.updateWall('outline', ref, change);
  }

  removeOutline(ref: Ref): void {
    this.edits.removeWall('outline', ref);
  }

  move(ref: Ref, change: Move, seconds: number): void {
    this.edits.move(ref, change, seconds);
  }

  update(fields: WorldFields): void {
    this.edits.update(fields);
  }
}
