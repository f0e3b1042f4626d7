import type { SceneBall, SceneObstacle, SceneOutline } from '../../scene/types.ts';
import { Engine } from '../engine.ts';
import { copyState } from '../saving/record.ts';
import { writeSave } from '../saving/text.ts';
import type { WorldState } from '../state/state.ts';
import type { Advance, AdvanceOptions, Impact, Move, Ref } from '../types.ts';
import type { World, WorldFields, WorldOptions } from '../types.ts';
import { checkWorldOptions } from './checks.ts';
import { Clock } from './clock.ts';
import { Editor } from './editor.ts';
import { Edits } from './edits.ts';
import { Readings } from './readings.ts';

/** A world as its caller has it: the readings, and the members that advance, copy and edit it. */
export class LiveWorld extends Readings implements World {
  private readonly clock: Clock;
  private readonly edits: Edits;

  constructor(engine: Engine, editor: Editor, options: WorldOptions) {
    super(engine);
    this.clock = new Clock(engine, editor, options);
    this.edits = new Edits(engine, editor, this.clock.reports);
  }

  static of(state: WorldState, options: WorldOptions): World {
    const engine = new Engine(state);
    return new LiveWorld(engine, new Editor(state, engine.reader), options);
  }

  advance(seconds: number, options: AdvanceOptions = {}): Advance {
    return this.clock.advance(seconds, options, null);
  }

  advanceToImpact(seconds: number, options: AdvanceOptions = {}): Advance & { impacts: Impact[] } {
    const impacts: Impact[] = [];
    return { ...this.clock.advance(seconds, options, impacts), impacts };
  }

  clone(options: WorldOptions = {}): World {
    checkWorldOptions(options);
    return LiveWorld.of(copyState(this.state), options);
  }

  save(): string {
    return writeSave(this.state);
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
