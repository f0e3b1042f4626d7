import type { Leg } from '../state/leg.ts';
import { CURVING, IN_ISLAND } from '../state/modes.ts';
import type { WorldState } from '../state/state.ts';
import { owedAt, showEnergy } from './energy.ts';
import { Ride } from './ride.ts';

/** Reads balls as they truly are, where a forecast makes do with their parabolas. It changes nothing. */
export class Reader {
  private readonly state: WorldState;
  private readonly ride: Ride;

  constructor(state: WorldState) {
    this.state = state;
    this.ride = new Ride(state);
  }

  /** This many seconds into its leg. */
  readAfter(slot: number, seconds: number, into: Leg): Leg {
    const { balls } = this.state;
    const isIntegrated = balls.mode(slot) === CURVING && seconds !== 0;
    balls.read(slot, isIntegrated ? 0 : seconds, into);
    if (isIntegrated) {
      this.ride.mount(into, into.body.wall, into.body.feature, balls.legStart(slot));
      this.ride.read(seconds, into);
    }
    return into;
  }

  read(slot: number, time: number, into: Leg): Leg {
    return this.readAfter(slot, time - this.state.balls.legStart(slot), into);
  }

  /** For the caller, to whom a ball in an island shows the speed that its energy gives it. */
  show(slot: number, time: number, into: Leg): Leg {
    this.read(slot, time, into);
    if (this.state.balls.mode(slot) === IN_ISLAND) showEnergy(into, owedAt(this.state, slot, time));
    return into;
  }
}
