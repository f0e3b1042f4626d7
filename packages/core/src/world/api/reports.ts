import { copyBall } from '../../scene/copy.ts';
import type { Absorption, Blow, Passage, Report } from '../state/report.ts';
import type { WorldState } from '../state/state.ts';
import type { Impact, SensorEvent, WorldOptions } from '../types.ts';
import { describeOther } from './describe.ts';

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
    ...(isGone && { absorbed: copyBall(passage.absorbed) }),
  };
}

/**
 * What the listeners have not been told yet. It is kept by slots, and given indices only as it is
 * told, so it stays true when a listener removes something. It outlasts a listener that throws.
 */
export class Reports {
  readonly listeners: WorldOptions;
  private readonly state: WorldState;

  constructor(state: WorldState, { onImpact, onSensor, onRest }: WorldOptions) {
    this.state = state;
    this.listeners = { onImpact, onSensor, onRest };
  }

  get isEmpty(): boolean {
    return this.state.reports.length === 0;
  }

  add(report: Report): void {
    this.state.reports.push(report);
  }

  tell(): void {
    const { state } = this;
    const { onImpact, onSensor, onRest } = this.listeners;
    for (let report = state.reports[state.told]; report; report = state.reports[state.told]) {
      state.told++;
      if (report === 'rest') onRest?.(state.progress.time);
      else if ('phase' in report) onSensor?.(describePassage(state, report));
      else onImpact?.(describeBlow(state, report));
    }
    state.reports = [];
    state.told = 0;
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
    const { state } = this;
    state.reports = state.reports.slice(state.told).filter((report) => !concerns(report));
    state.told = 0;
  }
}
