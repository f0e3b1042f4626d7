import { Engine } from '../engine.ts';
import { copyState } from '../saving/record.ts';
import { Leg } from '../state/leg.ts';
import type { WorldState } from '../state/state.ts';
import type { MotionState } from '../types.ts';

/** By mode. */
const STATES: readonly MotionState[] = ['free', 'riding', 'riding', 'island', 'asleep'];

/** Answers what only the engine knows, when it has not yet taken in the latest edits. */
export class Preview {
  private readonly state: WorldState;
  private readonly leg = new Leg();
  /** The last answer of `settled`, and the edits that it was for. */
  private last: {
    readonly state: WorldState;
    readonly edits: number;
    readonly of: number[];
  } | null = null;

  constructor(state: WorldState) {
    this.state = state;
  }

  stateOf(slot: number): MotionState {
    return STATES[this.settled().balls.mode(slot)] as MotionState;
  }

  isAtRest(): boolean {
    const { progress, directory, balls } = this.state;
    const moves = (slot: number): boolean => {
      balls.read(slot, progress.time - balls.legStart(slot), this.leg);
      return this.leg.vx !== 0 || this.leg.vy !== 0 || this.leg.spin !== 0;
    };
    if (progress.edits > 0 && directory.ball.slots.some(moves)) return false;
    return this.settled().progress.isAtRest;
  }

  /** The state with the edits taken in. That is done to a copy, since reading must leave no trace. */
  private settled(): WorldState {
    const { edits, disturbed } = this.state.progress;
    if (edits === 0) {
      this.last = null;
      return this.state;
    }
    if (this.last?.edits !== edits || this.last.of !== disturbed) {
      this.last = { state: copyState(this.state), edits, of: disturbed };
      new Engine(this.last.state).takeEdits();
    }
    return this.last.state;
  }
}
