import { hypotenuse } from '../../math/lengths.ts';
import type { Scene, SceneTable } from '../../scene/types.ts';
import { Grid } from '../grid/grid.ts';
import { Walls } from '../walls/walls.ts';
import { Balls } from './balls.ts';
import { Directory } from './directory.ts';
import { EventQueue } from './queue.ts';
import type { Report } from './report.ts';

/** A scene without its things. An empty `outlines` stays, so that a snapshot has it if the scene did. */
export type Setting = Omit<Scene, 'balls' | 'obstacles'>;

/** The clock of the islands, which all step together. */
export class Ticker {
  /** The slots of the balls that are awake in islands. */
  members: number[] = [];
  count = 0;
  next = Infinity;
  /** h: the seconds from the last tick to the next. */
  step = 0;
  /** The islands' impacts since the last tick, over the most that is usual. See `islands/approach.ts`. */
  strain = 0;
  /** The strain at which the balls were last found to have a way out. */
  strainChecked = 0;
}

/** Counts and flags that belong to no one ball or wall. */
export class Progress {
  /** The caller's clock. It may be ahead of `now`. */
  time = 0;
  impactCount = 0;
  ballRevision = 0;
  wallRevision = 0;
  /** The slot of a ball that has no valid motion, or −1. */
  jammed = -1;
  /** Nothing moves or is about to, as of the last event. */
  isAtRest = true;
  /** How many edits there have been since the engine last ran, and the slots of the balls they touched. */
  edits = 0;
  disturbed: number[] = [];
  needsNewGrid = true;
  /** No ball is smaller. */
  leastRadius = Infinity;
  /** The work since the grid was last reviewed. */
  forecasts = 0;
  neighbours = 0;
  crossings = 0;
}

/** All that decides a world's future. Everything else in the world is scratch. */
export class WorldState {
  /** The time of the last event or edit. */
  now = 0;
  setting: Setting = { version: 1 };
  gx = 0;
  gy = 0;
  table: SceneTable | null = null;
  /** The scale of accelerations: gravity, and the table's friction. */
  pull = 0;
  /** What the present moment has for the listeners, and how many of those they have heard. */
  reports: Report[] = [];
  told = 0;

  readonly balls: Balls = new Balls();
  readonly walls: Walls = new Walls();
  readonly directory: Directory = new Directory();
  readonly grid: Grid = new Grid();
  readonly queue: EventQueue = new EventQueue();
  readonly ticker: Ticker = new Ticker();
  readonly progress: Progress = new Progress();

  adopt(setting: Setting): void {
    this.setting = setting;
    this.gx = setting.gravity?.x ?? 0;
    this.gy = setting.gravity?.y ?? 0;
    this.table = setting.table ?? null;
    this.pull = hypotenuse(this.gx, this.gy) + (this.table?.sliding ?? 0);
  }
}
