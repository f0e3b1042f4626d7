import { checkNumber, checkObject, checkPositive, checkVec } from '../../input/checks.ts';
import { CaromError, quote, refuse } from '../../input/error.ts';
import { checkSize, SCENE_LIMITS } from '../../scene/limits.ts';
import type { SceneBall } from '../../scene/types.ts';
import type { Engine } from '../engine.ts';
import { Leg } from '../state/leg.ts';
import type { WorldState } from '../state/state.ts';
import type { Move, Ref, WorldFields } from '../types.ts';
import { courseBy, givenCourse } from '../walls/course.ts';
import { Pieces } from '../walls/pieces.ts';
import { Wall, type GivenWall } from '../walls/wall.ts';
import {
  admitBall,
  admitScene,
  admitWall,
  checkId,
  checkLeast,
  checkSizes,
  slotOf,
} from './checks.ts';
import { describeBall, describeWall, frameOf } from './describe.ts';
import type { Editor } from './editor.ts';
import { onlyRelabels, onlyResurfaces, worldKeys } from './keys.ts';
import type { Reports } from './reports.ts';

type WallKind = Wall['kind'];

function checkKeys(value: object, keys: readonly string[], path: string): void {
  checkObject(value, path);
  const key = Object.keys(value).find((one) => !keys.includes(one));
  if (key === undefined) return;
  const message = `${path} has the unknown key ${quote(key)}. Its keys are ${keys.join(', ')}`;
  throw new CaromError('unknown-key', `${path}.${key}`, value[key as never], message, {
    oneOf: keys,
  });
}

export function createWall(given: GivenWall, path: string, time: number): Wall {
  return new Wall(given, new Pieces(given, path), givenCourse(given, time));
}

/** Checks the caller's edits. One that is refused changes nothing. */
export class Edits {
  private readonly engine: Engine;
  private readonly state: WorldState;
  private readonly editor: Editor;
  private readonly reports: Reports;

  constructor(engine: Engine, editor: Editor, reports: Reports) {
    this.engine = engine;
    this.state = engine.state;
    this.editor = editor;
    this.reports = reports;
  }

  addBall(value: SceneBall): number {
    const { count } = this.state.directory.ball;
    checkSize(count + 1, SCENE_LIMITS.balls, 'balls', 'items');
    const ball = admitBall(value, `balls.${count}`);
    checkId(this.state, ball.id, undefined, `balls.${count}`);
    return this.editor.addBall(ball);
  }

  updateBall(ref: Ref, change: Partial<SceneBall>): void {
    const { state } = this;
    checkObject(change, 'change');
    const slot = slotOf(state, 'ball', ref);
    const path = `balls.${state.directory.ball.indexOf(slot)}`;
    const present = describeBall(this.engine.reader.show(slot, state.progress.time, new Leg()));
    const ball = admitBall({ ...present, ...change }, path);
    checkId(state, ball.id, present.id, path);
    if (onlyRelabels('ball', change)) this.editor.relabelBall(slot, ball);
    else this.editor.replaceBall(slot, ball);
  }

  removeBall(ref: Ref): void {
    const slot = slotOf(this.state, 'ball', ref);
    this.reports.forget(false, slot);
    this.editor.removeBall(slot);
  }

  addWall(kind: WallKind, value: GivenWall): number {
    const { state } = this;
    const { count } = state.directory[kind];
    const path = `${kind}s.${count}`;
    checkSize(count + 1, SCENE_LIMITS[`${kind}s`], `${kind}s`, 'items');
    const given = admitWall(kind, value, path);
    checkId(state, given.id, undefined, path);
    return this.editor.addWall(createWall(given, path, state.progress.time));
  }

  updateWall(kind: WallKind, ref: Ref, change: Partial<GivenWall>): void {
    const { state, editor } = this;
    const { time } = state.progress;
    checkObject(change, 'change');
    const slot = slotOf(state, kind, ref);
    const path = `${kind}s.${state.directory[kind].indexOf(slot)}`;
    const old = state.walls.at(slot);
    const keepsCourse = onlyResurfaces(kind, change);
    const keepsKind = (change.kind ?? old.given.kind) === old.given.kind;
    const kept = keepsCourse
      ? old.given
      : keepsKind
        ? describeWall(old, time)
        : { id: old.given.id };
    // A new period starts afresh, and does not finish the old one's stroke.
    const restart = 'reverseEvery' in change && { reverseIn: undefined };
    const given = admitWall(kind, { ...kept, ...restart, ...change }, path);
    checkId(state, given.id, old.given.id, path);
    const wall = keepsCourse
      ? new Wall(given, old.pieces, old.course)
      : createWall(given, path, time);
    if (onlyRelabels(kind, change)) editor.relabelWall(slot, wall);
    else editor.replaceWall(slot, wall);
  }

  removeWall(kind: WallKind, ref: Ref): void {
    const slot = slotOf(this.state, kind, ref);
    this.reports.forget(true, slot);
    this.editor.removeWall(slot);
  }

  move(ref: Ref, change: Move, seconds: number): void {
    const { state } = this;
    const { time } = state.progress;
    const isOutline = typeof ref === 'string' && state.directory.ids.get(ref)?.kind === 'outline';
    const slot = slotOf(state, isOutline ? 'outline' : 'obstacle', ref);
    checkKeys(change, ['by', 'turnDeg'], 'change');
    const { by = { x: 0, y: 0 }, turnDeg = 0 } = change;
    checkVec(by, 'change.by');
    checkNumber(turnDeg, 'change.turnDeg');
    checkPositive(seconds, 'seconds');
    checkSizes({ by: { x: by.x, y: by.y }, turnDeg }, 'change');
    checkSizes(seconds, 'seconds');
    checkLeast(seconds, 'seconds');
    if (time + seconds === time)
      refuse('out-of-range', 'seconds', seconds, `enough to show on a clock that reads ${time}`);

    const old = state.walls.at(slot);
    const { x, y, deg } = frameOf(old, time);
    const {
      velocity: _v,
      spinDegPerSec: _s,
      reverseEvery: _e,
      reverseIn: _i,
      ...still
    } = old.given;
    const given = Object.keys(still).length === Object.keys(old.given).length ? old.given : still;
    const course = courseBy({ x, y, deg }, { x: by.x, y: by.y, deg: turnDeg }, time, seconds);
    this.editor.replaceWall(slot, new Wall(given, old.pieces, course));
  }

  update(fields: WorldFields): void {
    checkKeys(fields, worldKeys(), 'fields');
    const scene = admitScene({ ...this.state.setting, ...fields, balls: [], obstacles: [] });
    const { balls: _balls, obstacles: _obstacles, ...setting } = scene;
    this.editor.changeSetting(setting);
  }
}
