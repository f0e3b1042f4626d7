import { vec, type SensorEvent, type Vec, type World } from '@carom/core';
import { Rules } from '../shared/rules.ts';
import { strike, type Shot } from './shot.ts';
import { ballAt, colorOf, FOOT_SPOT, HALF, HEAD_SPOT, RADIUS } from './table.ts';

export interface PoolState {
  readonly phase: 'aiming' | 'rolling' | 'over';
  /** What came of the last shot. */
  readonly news: 'break' | 'miss' | 'pot' | 'scratch' | 'early' | 'cleared';
  readonly shots: number;
  readonly potted: readonly string[];
  /** Whether the player may place the cue ball. */
  readonly inHand: boolean;
  readonly best?: number;
}

const START: PoolState = { phase: 'aiming', news: 'break', shots: 0, potted: [], inHand: true };

function isFree(world: World, center: Vec): boolean {
  const met = world.touching({ center, radius: 1.01 * RADIUS });
  return met.every(({ id }) => id === 'cue');
}

/** On the spot, or as near it as there is room, towards the middle. */
function respot(world: World, id: string, spot: Vec): void {
  let center = spot;
  while (world.touching({ center, radius: 1.01 * RADIUS }).length > 0)
    center = vec.add(center, { x: (-Math.sign(spot.x) * RADIUS) / 4, y: 0 });
  world.addBall(ballAt(id, center));
}

/** Clear the table in the fewest shots, with the 8 last. A foul costs one more. */
export class PoolRules extends Rules<PoolState> {
  #dropped: string[] = [];

  constructor() {
    super(START);
  }

  reset(): void {
    this.flashes = [];
    this.set(START);
  }

  /** Puts the cue ball there, if there is room. For the break it stays behind the head string. */
  place(world: World, wanted: Vec): void {
    const { inHand, shots } = this.state;
    const [reach, side] = [HALF.x - 1.1 * RADIUS, HALF.y - 1.1 * RADIUS];
    const center = {
      x: Math.max(-reach, Math.min(shots === 0 ? HEAD_SPOT.x : reach, wanted.x)),
      y: Math.max(-side, Math.min(side, wanted.y)),
    };
    if (!inHand || !isFree(world, center)) return;
    world.updateBall('cue', { center });
    this.set({});
  }

  shoot(world: World, shot: Shot): void {
    if (this.state.phase !== 'aiming') return;
    this.#dropped = [];
    strike(world, shot);
    this.set({ phase: 'rolling', shots: this.state.shots + 1, inHand: false });
  }

  readonly onSensor = ({ ballId = '', absorbed, time }: SensorEvent): void => {
    if (!absorbed) return;
    this.#dropped.push(ballId);
    this.flash({ time, at: absorbed.center, color: colorOf(ballId) });
    if (ballId !== 'cue') this.set({ potted: [...this.state.potted, ballId] });
  };

  readonly onRest = (world: World): void => {
    const { phase, potted, shots, best = Infinity } = this.state;
    if (phase !== 'rolling') return;
    this.flashes = [];
    const scratch = this.#dropped.includes('cue');
    if (potted.length === 15 && this.#dropped.at(-1) === '8' && !scratch)
      return this.set({ phase: 'over', news: 'cleared', best: Math.min(best, shots) });
    const early = this.#dropped.includes('8');
    if (early) respot(world, '8', FOOT_SPOT);
    if (scratch) respot(world, 'cue', HEAD_SPOT);
    this.set({
      phase: 'aiming',
      news: scratch ? 'scratch' : early ? 'early' : this.#dropped.length > 0 ? 'pot' : 'miss',
      shots: shots + (scratch || early ? 1 : 0),
      potted: potted.filter((id) => id !== '8'),
      inHand: scratch,
    });
  };
}
