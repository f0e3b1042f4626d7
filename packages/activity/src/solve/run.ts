import {
  createWorld,
  type Impact,
  type Other,
  type Scene,
  type SceneBall,
  type Vec,
  type World,
} from '@carom/core';
import type { Thing } from '../format/types.ts';
import { costOf, type Budget } from './budget.ts';
import { Spoilt } from './flaw.ts';

const SLICE = 16;
const COST_OF_CALL = 2;
// Counting the balls in lasting contact costs more than an impact does, so it is not done at each.
const CALLS_A_COUNT = 16;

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
  private calls = 0;
  private piled = 0;

  constructor(scene: Scene, ball: number, budget: Budget) {
    budget.spend(costOf(scene));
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

  /** Any call may have stepped every ball in lasting contact, which is the slowest work of all. */
  private costOfPiles(): number {
    if (this.calls++ % CALLS_A_COUNT > 0) return this.piled;
    this.piled = 0;
    for (let index = 0; index < this.world.ballCount; index++)
      if (this.world.stateOf(index) === 'island') this.piled++;
    return this.piled;
  }

  /** Goes on to a time, or to the first moment of impacts after which `isDone`. */
  advanceTo(time: number, isDone: () => boolean = () => false): void {
    while (this.time < time && !isDone()) {
      const { status, impacts } = this.world.advanceToImpact(time - this.time, {
        maxEvents: SLICE,
      });
      if (status === 'jammed') throw new Spoilt('jammed');
      this.budget.spend((status === 'budget' ? SLICE : COST_OF_CALL) + this.costOfPiles());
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
