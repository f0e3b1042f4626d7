import { vec, type Impact, type SensorEvent, type Vec, type World } from '@carom/core';
import { Signal } from '../../simulation/playback/signal.ts';
import { placeOfBall } from '../../simulation/roster.ts';
import { placeOfWall } from '../../simulation/walls.ts';
import { collisionOf, placesIn, type Collision } from './collision.ts';
import type { Balls, Meter, Subject } from './meter.ts';
import type { QuantityName } from './quantities.ts';
import { Tracker } from './tracker.ts';

/** One quantity of one ball, or of all. */
export interface Probe {
  readonly name: QuantityName | 'time';
  readonly subject: Subject;
}

/** What a log keeps. */
export interface Plan {
  readonly frameRate?: number;
  readonly probes: readonly Probe[];
  readonly collisions?: boolean;
  readonly strobeSeconds?: number;
  /** The place of the wall whose impulses are summed. */
  readonly wall?: number;
}

interface Timed {
  readonly time: number;
}
export interface Row extends Timed {
  /** One for each probe. */
  readonly values: readonly number[];
  /** Where the meter's frame was. */
  readonly shift: Vec;
  readonly isCorner: boolean;
}
export interface Entry extends Timed {
  readonly ball: number;
  readonly speed: number;
  /** What the ball took with it, in the scene's frame, if the sensor absorbed it. */
  readonly energy: number;
}

const SAMPLE_SECONDS = 0.01;
/** Of each list. Past it the rows thin out, and the oldest collisions and flashes go. */
const MOST_KEPT = 10_000;
/** In a crowd, only the first ball is flashed, and totals have no corners. */
export const FEW_BALLS = 30;

/** How many of a list in order of time have happened by `time`. */
export function countBy(list: readonly Timed[], time: number): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((list[middle]?.time ?? 0) <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function probed({ name, subject }: Probe, meter: Meter, balls: Balls, time: number): number {
  return name === 'time' ? time : meter.value(name, balls, subject);
}

function keep<Item>(list: Item[], item: Item): void {
  if (list.push(item) > MOST_KEPT) list.splice(0, MOST_KEPT / 4);
}

/** What the instruments have seen of a run. A graph gets a row on each side of an impact. */
export class Log {
  rows: Row[] = [];
  readonly collisions: Collision[] = [];
  readonly flashes: (Timed & { readonly balls: Balls })[] = [];
  /** By the sensor's place among the walls. */
  readonly entries: Map<number, Entry[]> = new Map();
  /** The impulse on the plan's wall from the start until each of its impacts. */
  readonly impulses: (Timed & { readonly sum: number })[] = [];
  /** Fires when it has caught up with a run that stands still. */
  readonly changes: Signal = new Signal();
  readonly meter: Meter;
  readonly tracker: Tracker;
  readonly #plan: Plan;
  #stride = 1;
  #samples = 0;

  constructor(meter: Meter, plan: Plan) {
    const { frameRate, strobeSeconds, probes } = plan;
    this.meter = meter;
    this.#plan = plan;
    const sample = (world: World, time: number): void => {
      if (this.#samples++ % this.#stride === 0) this.#addRow(world, meter.read(world), time, false);
    };
    const flash = (world: World, time: number): void => {
      const balls = meter.read(world);
      keep(this.flashes, { time, balls: balls.length > FEW_BALLS ? balls.slice(0, 1) : balls });
    };
    this.tracker = new Tracker(meter.scene, {
      frameRate,
      clocks: [
        ...(probes.length > 0 || meter.centered ? [{ every: SAMPLE_SECONDS, tick: sample }] : []),
        ...(strobeSeconds ? [{ every: strobeSeconds, tick: flash }] : []),
      ],
      onImpacts: (impacts, after, before) => this.#noteImpacts(impacts, after, before),
      onSensor: (event, world) => this.#noteSensor(event, world),
    });
  }

  #addRow(world: World, balls: Balls, time: number, isCorner: boolean): void {
    const values = this.#plan.probes.map((probe) => probed(probe, this.meter, balls, time));
    const { shift } = this.meter.driftOf(world);
    if (this.rows.push({ time, values, shift, isCorner }) <= MOST_KEPT) return;
    const corners = this.rows.filter((row) => row.isCorner).length;
    let count = 0;
    if (corners > MOST_KEPT / 2) this.rows = this.rows.slice(MOST_KEPT / 4);
    else {
      this.rows = this.rows.filter((row) => row.isCorner || count++ % 2 === 0);
      this.#stride *= 2;
    }
  }

  #noteImpacts(impacts: readonly Impact[], after: World, before: () => World): void {
    const { meter, impulses } = this;
    const { probes, collisions, wall } = this.#plan;
    for (const { other, time, impulse } of impacts) {
      if (other.kind !== 'ball' && placeOfWall(other, after.obstacleCount) === wall)
        impulses.push({ time, sum: (impulses.at(-1)?.sum ?? 0) + impulse });
    }
    const places = new Set<Subject>(impacts.flatMap((impact) => placesIn(impact, meter.scene)));
    const bends = probes.some(
      ({ name, subject }) =>
        name !== 'time' && (after.ballCount <= FEW_BALLS || places.has(subject)),
    );
    if (!bends && !collisions) return;
    const [was, is] = [meter.read(before()), meter.read(after)];
    if (collisions) keep(this.collisions, collisionOf(impacts, meter.scene, was, is));
    if (bends) for (const balls of [was, is]) this.#addRow(after, balls, after.time, true);
  }

  #noteSensor({ phase, other, time, ball, ballId, absorbed }: SensorEvent, world: World): void {
    if (phase !== 'enter') return;
    const sensor = placeOfWall(other, world.obstacleCount);
    const entries = this.entries.get(sensor) ?? [];
    const speed = vec.length((absorbed ?? world.ball(ball)).velocity);
    const energy = absorbed ? this.meter.quantities.energy.of(absorbed) : 0;
    entries.push({ time, ball: placeOfBall(this.meter.scene, ballId, ball), speed, energy });
    this.entries.set(sensor, entries);
    if (!absorbed || this.#plan.probes.length === 0) return;
    for (const last of [absorbed, undefined])
      this.#addRow(world, this.meter.read(world, last), time, true);
  }

  /** The energy that absorbed balls have taken with them by a time. */
  absorbedBy(time: number): number {
    return [...this.entries.values()]
      .flatMap((entries) => entries.slice(0, countBy(entries, time + 1e-9)))
      .reduce((sum, { energy }) => sum + energy, 0);
  }

  /** The mean force on the plan's wall over the `seconds` up to a time, or up to where the log has got. */
  force(until: number, seconds: number): number {
    const to = Math.min(until, this.tracker.world.time);
    const from = Math.max(0, to - seconds);
    const sumBy = (time: number): number =>
      this.impulses[countBy(this.impulses, time) - 1]?.sum ?? 0;
    return to > from ? (sumBy(to) - (from > 0 ? sumBy(from) : 0)) / (to - from) : NaN;
  }

  /** Where the meter's frame was at a time. */
  shiftAt(time: number): Vec {
    const count = Math.min(Math.max(1, countBy(this.rows, time)), this.rows.length - 1);
    const [from, to] = [this.rows[count - 1], this.rows[count]];
    if (!from || !to) return to?.shift ?? { x: 0, y: 0 };
    return vec.lerp(from.shift, to.shift, (time - from.time) / (to.time - from.time || Infinity));
  }
}
