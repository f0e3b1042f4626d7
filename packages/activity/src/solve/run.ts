import {
  createWorld,
  type Impact,
  type Other,
  type Scene,
  type SceneBall,
  type Vec,
  type World,
} from '@carom/core';
import { ACTIVITY_LIMITS } from '../format/limits.ts';
import { itemsOf } from '../format/things.ts';
import type { Thing } from '../format/types.ts';
import { Spoilt } from './flaw.ts';

const SLICE = 200;
const COST_OF_CALL = 2;

/** The events left to a question. Events, not seconds, so that every machine draws the same. */
export class Budget {
  private left: number = ACTIVITY_LIMITS.events;

  get isSpent(): boolean {
    return this.left < 0;
  }

  spend(events: number): void {
    this.left -= events;
    if (this.isSpent) throw new Spoilt('too-long');
  }
}

/** Something that the watched ball hit, or a sensor that it entered. */
export interface Meeting {
  readonly time: number;
  readonly thing: Thing;
  /** Absent for a sensor. */
  readonly impact?: { readonly point: Vec; readonly impulse: number };
}

// Indices shift when a pocket takes a ball, so each ball runs under an id that holds its first index.
const idOf = (index: number): string => `${index}`;
const thingOf = ({ kind, index, id }: Other): Thing => ({
  kind,
  index: kind === 'ball' ? Number(id) : index,
});

function numbered(scene: Scene): Scene {
  const unnamed = <Item>(item: Item): Item => ({ ...item, id: undefined });
  return {
    ...scene,
    balls: scene.balls.map((ball, index) => ({ ...ball, id: idOf(index) })),
    obstacles: scene.obstacles.map(unnamed),
    outlines: scene.outlines?.map(unnamed),
  };
}

/** A world, with one ball watched. */
export class Run {
  readonly meetings: Meeting[] = [];
  /** When the balls came to rest, if they have. */
  restTime: number | undefined;
  private readonly world: World;
  private readonly id: string;
  private readonly budget: Budget;

  constructor(scene: Scene, ball: number, budget: Budget) {
    budget.spend(COST_OF_CALL * itemsOf(scene).length);
    this.id = idOf(ball);
    this.budget = budget;
    this.world = createWorld(numbered(scene), {
      onImpact: (impact) => this.hear(impact),
      onSensor: ({ time, phase, ballId, other }) => {
        if (phase === 'enter' && ballId === this.id)
          this.meetings.push({ time, thing: thingOf(other) });
      },
      onRest: (time) => (this.restTime = time),
    });
  }

  private hear({ time, ballId, other, point, impulse }: Impact): void {
    const isOther = other.kind === 'ball' && other.id === this.id;
    if (ballId !== this.id && !isOther) return;
    const thing: Thing = isOther ? { kind: 'ball', index: Number(ballId) } : thingOf(other);
    this.meetings.push({ time, thing, impact: { point, impulse } });
  }

  get time(): number {
    return this.world.time;
  }

  get isAtRest(): boolean {
    return this.world.isAtRest;
  }

  get impacts(): Meeting[] {
    return this.meetings.filter(({ impact }) => impact);
  }

  /** The watched ball, unless a pocket has taken it. */
  get ball(): SceneBall | undefined {
    return this.world.find(this.id) ? this.world.ball(this.id) : undefined;
  }

  get balls(): readonly SceneBall[] {
    return this.world.snapshot().balls;
  }

  /** Goes on to a time, or to the first moment of impacts after which `isDone`. */
  advanceTo(time: number, isDone: () => boolean = () => false): void {
    while (this.time < time && !isDone()) {
      const { status, impacts } = this.world.advanceToImpact(time - this.time, {
        maxEvents: SLICE,
      });
      if (status === 'jammed') throw new Spoilt('jammed');
      this.budget.spend(status === 'budget' ? SLICE : COST_OF_CALL);
      if (status === 'complete' && impacts.length === 0) return;
    }
  }

  /** Takes a thing out of the world, to see what the ball would have met without it. */
  remove({ kind, index }: Thing): void {
    if (kind === 'ball') this.world.removeBall(idOf(index));
    else if (kind === 'obstacle') this.world.removeObstacle(index);
    else this.world.removeOutline(index);
  }
}
