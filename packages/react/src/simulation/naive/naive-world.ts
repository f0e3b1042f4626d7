import { createWorld } from '@carom/core';
import type {
  Advance,
  AdvanceOptions,
  Impact,
  Other,
  Scene,
  World,
  WorldOptions,
} from '@carom/core';
import { checkSeconds, checkUpTo } from '../check.ts';
import { NaiveState } from './naive-state.ts';
import { stepBalls, type Finding, type Tracked } from './step.ts';
import type { NaiveOptions, NaiveWorld } from './types.ts';

export const HIGHEST_FRAME_RATE = 10_000;
const EVENTS_PER_CALL = 1_000_000;
// Sixty sixtieths may add up to just under a second, and must still make sixty frames.
const ROUNDING = 1e-9;

class FrameByFrame extends NaiveState implements NaiveWorld {
  time = 0;
  impactCount = 0;
  #frames = 0;
  #through = { 'through-wall': new Set<Tracked>(), 'through-ball': new Set<Tracked>() };
  #indices: { revision: number; of: Map<Tracked, number> } | null = null;
  readonly #frameRate: number;
  readonly #listeners: WorldOptions;

  constructor(walls: World, balls: Tracked[], frameRate: number, listeners: WorldOptions) {
    super(walls);
    this.balls = balls;
    this.#frameRate = frameRate;
    this.#listeners = listeners;
  }

  get escaped(): Set<number> {
    return new Set([...this.#through['through-wall']].flatMap((ball) => this.#indexOf(ball) ?? []));
  }

  get throughBalls(): Set<number> {
    return new Set([...this.#through['through-ball']].flatMap((ball) => this.#indexOf(ball) ?? []));
  }

  #indexOf(ball: Tracked): number | undefined {
    if (this.#indices?.revision !== this.ballRevision)
      this.#indices = {
        revision: this.ballRevision,
        of: new Map(this.balls.map((one, index) => [one, index])),
      };
    return this.#indices.of.get(ball);
  }

  advance(seconds: number, options: AdvanceOptions = {}): Advance {
    const { status, elapsed } = this.#run(seconds, options, false);
    return { status, elapsed };
  }

  advanceToImpact(seconds: number, options: AdvanceOptions = {}): Advance & { impacts: Impact[] } {
    return this.#run(seconds, options, true);
  }

  #run(
    seconds: number,
    { maxEvents = EVENTS_PER_CALL }: AdvanceOptions,
    stops: boolean,
  ): Advance & { impacts: Impact[] } {
    checkSeconds(seconds, 'seconds');
    if (maxEvents !== Infinity) checkSeconds(maxEvents, 'maxEvents');
    const start = this.time;
    const due = Math.floor((start + seconds) * this.#frameRate + ROUNDING);
    for (let events = 0; this.#frames < due; events += this.ballCount + 1) {
      if (events >= maxEvents) return { status: 'budget', elapsed: this.time - start, impacts: [] };
      const impacts = this.#frame();
      if (stops && impacts.length > 0)
        return { status: 'complete', elapsed: this.time - start, impacts };
    }
    this.time = start + seconds;
    return { status: 'complete', elapsed: seconds, impacts: [] };
  }

  #frame(): Impact[] {
    const [seconds, wasAtRest] = [1 / this.#frameRate, this.isAtRest];
    this.time = ++this.#frames / this.#frameRate;
    const findings = stepBalls(this.balls, this.advanceWalls(seconds), this.scenery, seconds);
    const impacts = findings.flatMap((finding) => this.#report(finding) ?? []);
    if (!wasAtRest && this.isAtRest) this.#listeners.onRest?.(this.time);
    return impacts;
  }

  /** Where a thing now is in its list. Null if a listener has removed it. */
  #current(other: Tracked | Other): Other | null {
    if (!('body' in other)) return other.id === undefined ? other : this.walls.find(other.id);
    const [index, { id }] = [this.#indexOf(other), other.body];
    return index === undefined ? null : { kind: 'ball', index, ...(id !== undefined && { id }) };
  }

  #report(finding: Finding): Impact | null {
    if (!('other' in finding)) {
      this.#through[finding.kind].add(finding.ball);
      return null;
    }
    const [ball, other] = [this.#current(finding.ball), this.#current(finding.other)];
    if (!ball || !other) return null;
    const event = {
      time: this.time,
      ball: ball.index,
      ...(ball.id !== undefined && { ballId: ball.id }),
      other,
    };
    if (finding.kind !== 'impact') {
      if (finding.absorbs) this.removeBall(ball.index);
      const absorbed = finding.absorbs && { absorbed: finding.ball.body };
      this.#listeners.onSensor?.({ ...event, phase: finding.kind, ...absorbed });
      return null;
    }
    const { point, normal, impulse } = finding;
    const impact = { ...event, point, normal, impulse };
    this.impactCount += 1;
    this.#listeners.onImpact?.(impact);
    return impact;
  }

  clone(options: WorldOptions = {}): NaiveWorld {
    const twins = new Map(this.balls.map((ball) => [ball, { ...ball }]));
    const copy = new FrameByFrame(
      this.walls.clone(),
      [...twins.values()],
      this.#frameRate,
      options,
    );
    for (const kind of ['through-wall', 'through-ball'] as const)
      copy.#through[kind] = new Set(
        [...this.#through[kind]].flatMap((ball) => twins.get(ball) ?? []),
      );
    [copy.time, copy.impactCount, copy.#frames] = [this.time, this.impactCount, this.#frames];
    return copy;
  }
}

/**
 * The method that the exact world replaces, for teaching: move every ball by one frame, then look
 * for overlaps. Fast balls go through walls, and `escaped` lists them.
 *
 * @throws CaromError for a bad scene or option.
 */
export function createNaiveWorld(scene: Scene, options: NaiveOptions = {}): NaiveWorld {
  const { frameRate = 60, ...listeners } = options;
  checkUpTo(frameRate, HIGHEST_FRAME_RATE, 'frameRate');
  // By way of the exact world, so that the two take and refuse the same input.
  const checked = createWorld(scene, listeners).snapshot();
  const balls = checked.balls.map((body) => ({ body, inside: [] }));
  return new FrameByFrame(createWorld({ ...checked, balls: [] }), balls, frameRate, listeners);
}
