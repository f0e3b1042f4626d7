import type { SceneBall } from '../../scene/types.ts';
import type { Blow } from '../impacts/outcome.ts';
import type { Passage } from '../motion/passages.ts';
import type { WorldState } from '../state/state.ts';
import type { Impact, SensorEvent, WorldOptions } from '../types.ts';
import { describeOther } from './describe.ts';

/** A passage into a pocket, with the ball as it was, and the index that it had. */
interface Absorption extends Passage {
  readonly absorbed: SceneBall;
  readonly index: number;
}

type Report = Blow | Passage | Absorption | 'rest';

/** Of two balls, the one that comes first in the caller's list is the impact's `ball`. */
export function describeBlow(state: WorldState, blow: Blow): Impact {
  const { isWall, nx, ny, px, py, impulse } = blow;
  const first = describeOther(state, 'ball', blow.ball);
  const second = describeOther(
    state,
    isWall ? state.walls.at(blow.other).kind : 'ball',
    blow.other,
  );
  const sign = isWall || first.index < second.index ? 1 : -1;
  const { index, id } = sign > 0 ? first : second;
  return {
    time: state.progress.time,
    ball: index,
    ...(id !== undefined && { ballId: id }),
    other: sign > 0 ? second : first,
    point: { x: px + 0, y: py + 0 },
    normal: { x: sign * nx + 0, y: sign * ny + 0 },
    impulse,
  };
}

function describePassage(state: WorldState, passage: Passage | Absorption): SensorEvent {
  const isGone = 'absorbed' in passage;
  const { index, id } = isGone
    ? { index: passage.index, id: passage.absorbed.id }
    : describeOther(state, 'ball', passage.ball);
  return {
    time: state.progress.time,
    phase: passage.phase,
    ball: index,
    ...(id !== undefined && { ballId: id }),
    other: describeOther(state, state.walls.at(passage.wall).kind, passage.wall),
    ...(isGone && { absorbed: passage.absorbed }),
  };
}

/**
 * What the listeners have not been told yet. It is kept by slots, and given indices only as it is
 * told, so it stays true when a listener removes something. It outlasts a listener that throws.
 */
export class Reports {
  readonly listeners: WorldOptions;
  private readonly state: WorldState;
  private waiting: Report[] = [];
  private told = 0;

  constructor(state: WorldState, { onImpact, onSensor, onRest }: WorldOptions) {
    this.state = state;
    this.listeners = { onImpact, onSensor, onRest };
  }

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  add(report: Report): void {
    this.waiting.push(report);
  }

  tell(): void {
    const { state } = this;
    const { onImpact, onSensor, onRest } = this.listeners;
    for (let report = this.waiting[this.told]; report; report = this.waiting[this.told]) {
      this.told++;
      if (report === 'rest') onRest?.(state.progress.time);
      else if ('phase' in report) onSensor?.(describePassage(state, report));
      else onImpact?.(describeBlow(state, report));
    }
    this.waiting = [];
    this.told = 0;
  }

  /** Drops what was to be told of a ball or a wall that is being removed. */
  forget(isWall: boolean, slot: number): void {
    const concerns = (report: Report): boolean => {
      if (report === 'rest') return false;
      if ('phase' in report)
        return isWall ? report.wall === slot : report.ball === slot && !('absorbed' in report);
      return (
        (report.isWall === isWall && report.other === slot) || (!isWall && report.ball === slot)
      );
    };
    this.waiting = this.waiting.slice(this.told).filter((report) => !concerns(report));
    this.told = 0;
  }
}
