import type { Impact, SensorEvent, Vec, World } from '@carom/core';
import { Rules } from '../shared/rules.ts';
import { COLORS } from './parts.ts';
import { ballAt, LAUNCH_SPEED, PLUNGER, RADIUS, SWING_DEG } from './table.ts';

export type Control = 'left' | 'right' | 'plunger';

export interface PinballState {
  readonly news: 'ready' | 'playing' | 'multiplied' | 'multiball' | 'saved' | 'escaped' | 'over';
  readonly score: number;
  readonly best: number;
  /** Those still to be lost, with the one in play. */
  readonly balls: number;
  readonly multiplier: number;
  readonly lanes: readonly boolean[];
  readonly targets: readonly boolean[];
  /** How many balls have gone through a wall. */
  readonly escaped: number;
}

const DARK = [false, false, false];
const START = { score: 0, balls: 3, multiplier: 1, lanes: DARK, targets: DARK, escaped: 0 };
const PULL = 5;
const SAVE_SECONDS = 8;

/** The three lanes raise the multiplier, and the three targets start a multiball. */
export class PinballRules extends Rules<PinballState> {
  readonly #held = new Set<Control>();
  readonly #escaped = new Set<string>();
  #served = 0;
  #launchSpeed = 0;
  /** Until when a drained ball is given back. It is null until the ball is launched. */
  #safeUntil: number | null = null;

  constructor() {
    super({ ...START, news: 'ready', best: 0 });
  }

  reset(selfLaunching = false): void {
    this.#launchSpeed = selfLaunching ? LAUNCH_SPEED : 0;
    this.#held.clear();
    this.#escaped.clear();
    this.#safeUntil = null;
    this.flashes = [];
    this.set({ ...START, news: 'ready' });
  }

  /** Presses or releases a control. The walls do the rest: nothing here touches a ball. */
  hold(world: World, control: Control, down: boolean): void {
    if (this.#held.has(control) === down || this.state.news === 'over') return;
    this.#held[down ? 'add' : 'delete'](control);
    const now = world.movedWalls().find(({ id }) => id === control);
    if (control === 'plunger') {
      const pulled = now?.shift.y ?? 0;
      const [by, speed] = down ? [PULL - pulled, PULL] : [-pulled, 124 + 11 * pulled];
      if (by !== 0) world.move(control, { by: { x: 0, y: by } }, Math.abs(by) / speed);
      return;
    }
    const turnDeg =
      (down ? (control === 'left' ? -SWING_DEG : SWING_DEG) : 0) - (now?.turnDeg ?? 0);
    world.move(control, { turnDeg }, Math.max(0.001, Math.abs(turnDeg) / (down ? 1500 : 700)));
    // As on a real table, the flippers shift the lit lanes.
    const { lanes } = this.state;
    const shift = control === 'left' ? 1 : 2;
    if (down) this.set({ lanes: lanes.map((_, n) => lanes[(n + shift) % 3] === true) });
  }

  readonly onImpact = ({ other, point, time }: Impact, world: World): void => {
    const [kind, place] = other.id?.split('-') ?? [];
    if (kind === 'bumper') this.#earn(100, time, point, COLORS.bumper);
    if (kind === 'sling') this.#earn(10, time, point, COLORS.bumper);
    if (kind !== 'target' || this.state.targets[Number(place)]) return;
    const isComplete = this.#light('targets', Number(place));
    this.#earn(isComplete ? 2500 : 250, time, point, COLORS.target);
    if (!isComplete || world.ballCount > 1) return;
    for (const y of [50, 75]) this.#serve(world, y, LAUNCH_SPEED);
    this.set({ news: 'multiball' });
  };

  readonly onSensor = ({ other, phase, time, ball }: SensorEvent, world: World): void => {
    const [kind, place] = other.id?.split('-') ?? [];
    if (phase !== 'enter') return;
    if (kind === 'drain') this.#lose(world, time);
    if (kind === 'out') this.#serve(world);
    if (kind !== 'lane') return;
    this.#earn(500, time, world.ball(ball).center, COLORS.lane);
    if (this.#light('lanes', Number(place)))
      this.set({ news: 'multiplied', multiplier: this.state.multiplier + 1 });
  };

  /** Hears which balls the once-a-frame method has let through a wall, and marks each as it goes. */
  noteEscapes(world: World, balls: Iterable<number>): void {
    for (const index of balls) {
      const { id = '', center } = world.ball(index);
      if (this.#escaped.has(id)) continue;
      this.#escaped.add(id);
      this.flash({ time: world.time, at: center, color: '#f00', text: '!' });
      this.set({ news: 'escaped', escaped: this.#escaped.size });
    }
  }

  /** A ball that is crushed among others goes back to the plunger. */
  readonly onJam = (ball: number, world: World): void => {
    world.removeBall(ball);
    this.#serve(world);
  };

  #earn(worth: number, time: number, at: Vec, color: string): void {
    const { score, best, multiplier, news } = this.state;
    const points = worth * multiplier;
    this.#safeUntil ??= time + SAVE_SECONDS;
    this.flash({ time, at, color, text: `${points}` });
    this.set({
      score: score + points,
      best: Math.max(best, score + points),
      news: news === 'ready' || news === 'saved' ? 'playing' : news,
    });
  }

  /** Lights one lamp of a row, and tells whether that completed it. */
  #light(row: 'lanes' | 'targets', place: number): boolean {
    const lit = this.state[row].map((was, n) => was || n === place);
    const isComplete = lit.every(Boolean);
    this.set({ [row]: isComplete ? DARK : lit });
    return isComplete;
  }

  /** Adds a ball to the shooter lane, above any that is in the way. */
  #serve(world: World, y = PLUNGER.y - 2 * RADIUS, speed = this.#launchSpeed): void {
    const ball = ballAt(`ball-${++this.#served}`, y, speed);
    if (world.touching(ball).some(({ kind }) => kind === 'ball'))
      this.#serve(world, y - RADIUS, speed);
    else world.addBall(ball);
  }

  #lose(world: World, time: number): void {
    if (world.ballCount === 1) this.set({ news: 'playing' });
    if (world.ballCount > 0) return;
    if (time < (this.#safeUntil ?? Infinity)) {
      this.#safeUntil &&= time;
      this.#serve(world);
      return this.set({ news: 'saved' });
    }
    const balls = this.state.balls - 1;
    this.#safeUntil = null;
    if (balls > 0) this.#serve(world);
    else this.flashes = [];
    this.set({ balls, multiplier: 1, news: balls > 0 ? 'ready' : 'over' });
  }
}
