import { checkCount, checkNotNegative, checkObject } from '../input/checks.ts';
import { CaromError } from '../input/error.ts';
import { checkProportions, checkSizes } from './checks.ts';
import type { Engine } from './engine.ts';
import type { Touch } from './touch.ts';
import type { Advance, AdvanceOptions, Impact, WorldOptions } from './types.ts';

const EVENTS_PER_CALL = 1_000_000;
const EVENTS_PER_BALL = 100;

/** The caller's side of time: runs the engine up to a moment, within a budget, and reports impacts. */
export class Clock {
  time = 0;
  impactCount = 0;
  /** What has been edited since the engine last ran. */
  edited: 'nothing' | 'balls' | 'walls' = 'walls';
  readonly engine: Engine;
  private readonly onImpact: WorldOptions['onImpact'];
  /** Impacts not yet handed over, last first. They outlast an `onImpact` that throws. */
  private unreported: Impact[] = [];
  private isRunning = false;

  constructor(engine: Engine, { onImpact }: WorldOptions) {
    this.engine = engine;
    this.onImpact = onImpact;
  }

  /** With a list to fill, it stops at the first moment that has impacts. */
  advance(seconds: number, options: AdvanceOptions, firstImpacts: Impact[] | null): Advance {
    checkNotNegative(seconds, 'seconds');
    checkSizes(seconds, 'seconds');
    checkObject(options, 'options');
    const { maxEvents = EVENTS_PER_CALL + EVENTS_PER_BALL * this.engine.stage.balls.count } =
      options;
    if (maxEvents !== Infinity) checkCount(maxEvents, 'maxEvents');
    if (this.isRunning) {
      throw new CaromError(
        'busy',
        'seconds',
        seconds,
        'A world cannot be advanced from its own onImpact',
      );
    }
    const start = this.time;
    this.isRunning = true;
    try {
      const status = this.run(start + seconds, maxEvents, firstImpacts);
      const elapsed =
        this.time === start + seconds && status === 'complete' ? seconds : this.time - start;
      return status === 'jammed'
        ? { status, elapsed, ball: this.engine.jammed }
        : { status, elapsed };
    } finally {
      this.isRunning = false;
    }
  }

  private run(until: number, maxEvents: number, firstImpacts: Impact[] | null): Advance['status'] {
    const { engine } = this;
    let end = until;
    for (let events = 0; ;) {
      if (this.unreported.length > 0) this.report();
      if (this.edited !== 'nothing') {
        checkProportions(engine.stage.balls, engine.stage.walls);
        engine.restart(this.time, this.edited === 'walls');
        this.edited = 'nothing';
      }
      if (engine.jammed >= 0) return 'jammed';
      if (engine.stage.queue.firstTime > end) break;
      if (events >= maxEvents) return 'budget';
      events += engine.step();
      this.time = engine.stage.now;
      if (engine.impacts.length === 0) continue;

      this.impactCount += engine.impacts.length;
      if (this.onImpact || firstImpacts) {
        const impacts = engine.impacts.map((touch) => this.describe(touch)).sort(byParties);
        if (this.onImpact) this.unreported = [...impacts].reverse();
        for (const impact of firstImpacts ? impacts : []) firstImpacts?.push(impact);
        if (firstImpacts) end = this.time;
      }
      // Setting the length to 0 would give up the list's memory each time.
      while (engine.impacts.pop());
    }
    this.time = end;
    return 'complete';
  }

  private report(): void {
    for (let impact = this.unreported.pop(); impact; impact = this.unreported.pop()) {
      this.onImpact?.(impact);
    }
  }

  /** Keeps the impacts still to be reported true when `onImpact` removes a ball or an obstacle. */
  forget(kind: Impact['other']['kind'], index: number): void {
    const after = (other: number, applies: boolean): number =>
      !applies || other < index ? other : other === index ? -1 : other - 1;
    this.unreported = this.unreported
      .map((impact) => ({
        ...impact,
        ball: after(impact.ball, kind === 'ball'),
        other: { ...impact.other, index: after(impact.other.index, kind === impact.other.kind) },
      }))
      .filter(({ ball, other }) => ball >= 0 && other.index >= 0);
  }

  private describe({ ball, other, isWall, nx, ny, px, py, impulse }: Touch): Impact {
    const sign = isWall || ball < other ? 1 : -1;
    return {
      time: this.time,
      ball: sign > 0 ? ball : other,
      other: { kind: isWall ? 'obstacle' : 'ball', index: sign > 0 ? other : ball },
      point: { x: px + 0, y: py + 0 },
      normal: { x: sign * nx + 0, y: sign * ny + 0 },
      impulse,
    };
  }

  clone(options: WorldOptions): Clock {
    const copy = new Clock(this.engine.clone(), options);
    copy.time = this.time;
    copy.impactCount = this.impactCount;
    copy.edited = this.edited;
    return copy;
  }
}

function byParties(a: Impact, b: Impact): number {
  return a.ball - b.ball || a.other.index - b.other.index;
}
