import { unitOf, type QuantityDimension, type Scene } from '@carom/core';
import { attempt } from '../attempt.ts';
import { roundStep } from '../drawing/view.ts';
import { listOf, type LabSetup } from '../simulation/lab-props.ts';
import { arrowSecondsFor } from '../simulation/marks/arrow-scale.ts';
import { ballColor } from '../simulation/marks/look.ts';
import { ballName } from '../simulation/names.ts';
import type { Color } from '../theme/palette.ts';
import { LAB_TEXTS, type LabWords } from '../words/lab/index.ts';
import { wordsFrom } from '../words/words.ts';
import { curvesOf, MOST_GRAPHS, parseGraph, type Graph } from './measure/graphs.ts';
import { Log, type Plan, type Probe } from './measure/log.ts';
import { Meter, type Subject } from './measure/meter.ts';
import { absorbs, findWall } from './measure/walls.ts';

export const LEAST_STROBE_SECONDS = 0.001;

// By run, so that the picture and the panels share one log, which outlives a render.
const logs = new WeakMap<object, { readonly key: string; readonly log: Log }>();
const benches = new WeakMap<LabSetup, Bench>();

/** A laboratory's settings once they are read, and the names of what it shows. */
export class Bench {
  readonly setup: LabSetup;
  readonly scene: Scene;
  readonly words: LabWords;
  readonly graphs: readonly Graph[];
  readonly strobeSeconds: number;
  readonly plan: Plan;
  readonly log: Log;
  readonly meter: Meter;
  /** What is wrong with the settings. The rest of the laboratory works without those. */
  readonly problems: Set<string> = new Set();

  constructor(setup: LabSetup) {
    const { world, show } = setup;
    const scene = world.start;
    const words = wordsFrom(LAB_TEXTS, setup);
    const complain = (name: string, given: unknown, problem: string): void => {
      const setting = `${name}="${[given].flat().join(' ')}"`;
      this.problems.add(words.say('lab.badSetting', { name: setting, problem }));
    };
    const checked = <Value>(name: string, given: unknown, read: () => Value): Value | undefined => {
      const { value, error } = attempt(read);
      if (error) complain(name, given, error.message);
      return value ?? undefined;
    };
    this.setup = setup;
    this.scene = scene;
    this.words = words;

    const asked = listOf(setup.graphs);
    const usual = scene.gravity?.x || scene.gravity?.y ? 'height' : 'vx';
    if (asked.length > MOST_GRAPHS)
      complain(
        'graphs',
        asked.slice(MOST_GRAPHS),
        words.say('lab.manyGraphs', { most: MOST_GRAPHS }),
      );
    this.graphs = (show.graphs ? (asked.length > 0 ? asked : [usual]) : [])
      .slice(0, MOST_GRAPHS)
      .flatMap((text) => checked('graphs', text, () => parseGraph(text, scene, words)) ?? []);
    const suited = Math.max(LEAST_STROBE_SECONDS, roundStep(arrowSecondsFor(scene) / 4));
    const { strobeSeconds = suited, pressureOn } = setup;
    const sound = strobeSeconds >= LEAST_STROBE_SECONDS && Number.isFinite(strobeSeconds);
    if (!sound)
      complain(
        'strobe-seconds',
        strobeSeconds,
        words.say('lab.quickFlashes', { least: LEAST_STROBE_SECONDS }),
      );
    this.strobeSeconds = sound ? strobeSeconds : suited;
    for (const [name, count] of [
      ['ruler', 4],
      ['protractor', 6],
    ] as const) {
      const numbers = setup[name];
      if (numbers?.length && !isPlaced(numbers, count))
        complain(name, numbers, words.say('lab.pointsForm', { count }));
    }

    this.plan = {
      frameRate: world.naive ? world.frameRate : undefined,
      probes: this.graphs.flatMap((graph) => curvesOf(graph, scene).flat()),
      collisions: show.impact,
      strobeSeconds: show.strobe ? this.strobeSeconds : undefined,
      wall: show.pressure
        ? checked('pressure-on', pressureOn, () => findWall(scene, pressureOn, words))
        : undefined,
    };
    const key = JSON.stringify([this.plan, show.centerFrame, scene.yUp]);
    const kept = logs.get(world.subscribe);
    this.log =
      kept?.key === key ? kept.log : new Log(new Meter(scene, show.centerFrame), this.plan);
    this.meter = this.log.meter;
    logs.set(world.subscribe, { key, log: this.log });
  }

  /** Whether anything shown needs the run's past. */
  get looksBack(): boolean {
    const { show } = this.setup;
    const parts = [
      'graphs',
      'impact',
      'strobe',
      'centerFrame',
      'counters',
      'histogram',
      'pressure',
    ] as const;
    // Only the log knows what an absorbed ball took with it.
    return parts.some((part) => show[part]) || Boolean(show.energyBars && absorbs(this.scene));
  }

  /** Brings the log up to the run, for at most so many milliseconds, and says whether it got there. */
  catchUp(milliseconds: number): boolean {
    const { reached } = this.setup.world.read();
    // A little further, so that rounding cannot leave it short of an impact that the run stopped at.
    const time = reached > 0 ? reached + 1e-9 : 0;
    return !this.looksBack || this.log.tracker.runTo(time, performance.now() + milliseconds);
  }

  nameOf(subject: Subject): string {
    return subject === 'total'
      ? this.words.say('lab.total')
      : ballName(this.scene, subject, this.words);
  }

  colorOf(subject: Subject): Color {
    if (subject === 'total') return 'ink';
    const { balls } = this.scene;
    return balls[subject]?.color ?? ballColor(subject, balls.length, this.setup.colors);
  }

  /** "Speed (m/s)". */
  titled(name: string, kind: QuantityDimension): string {
    const unit = unitOf(kind, this.scene);
    return unit ? this.words.say('plot.inUnit', { name, unit }) : name;
  }

  titleOf(name: Probe['name']): string {
    return this.titled(
      this.words.say(`lab.${name}`),
      name === 'time' ? name : this.meter.quantities[name].dimension,
    );
  }

  /** A reading, with its unit if its kind is given. A dash stands for none. */
  text(value: number, kind: QuantityDimension = 'none'): string {
    if (Number.isNaN(value)) return '–';
    const unit = unitOf(kind, this.scene);
    return this.words.number(value) + (unit && kind !== 'angle' ? ' ' : '') + unit;
  }
}

export function isPlaced(
  numbers: readonly number[] | undefined,
  count: number,
): numbers is readonly number[] {
  return Array.isArray(numbers) && numbers.length === count && numbers.every(Number.isFinite);
}

export function benchOf(setup: LabSetup): Bench {
  const bench = benches.get(setup) ?? new Bench(setup);
  benches.set(setup, bench);
  return bench;
}
