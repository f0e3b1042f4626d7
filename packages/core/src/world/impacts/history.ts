import { ONE_MOMENT } from '../../math/touch.ts';
import type { Touch } from '../contacts/touch.ts';
import { SLOP, TOUCHING } from '../scales.ts';
import { MEETS_WALL } from '../state/forecast.ts';
import type { Leg } from '../state/leg.ts';
import { isJoined } from '../state/modes.ts';
import type { WorldState } from '../state/state.ts';

/** How stuck the balls of one impact are: the worst of each of their counts. */
export class History {
  /** Contacts in a row at this very moment. */
  rounds = 0;
  /** Contacts in a row with next to no travel between them. */
  rattles = 0;

  reset(): void {
    this.rounds = this.rattles = 0;
  }

  /** Adds this contact to a ball's counts. */
  record({ balls, queue, now, pull }: WorldState, { body, radius, slot }: Leg, touch: Touch): void {
    // A ball so fast that the clock stands between its walls has flown all the same.
    const hasFlown = body.kind === MEETS_WALL && queue.timeOf(slot) === now;
    const since = now - body.lastContact || (hasFlown ? body.flight : 0);
    const isStepped = touch.restitution < 1 && isJoined(balls.mode(slot));
    const reach = radius * (isStepped ? TOUCHING : 4 * ONE_MOMENT);
    const travel = since * (touch.closing + pull * since);
    if (since === 0 || (isStepped ? travel : travel + since * touch.speeds) <= reach) {
      body.rounds++;
    } else {
      body.rounds = 0;
      const isRattle = pull > 0 ? travel < SLOP * radius : since * touch.speeds < TOUCHING * radius;
      body.rattles = isRattle ? body.rattles + 1 : 0;
    }
    body.lastContact = now;
    if (body.rounds > this.rounds) this.rounds = body.rounds;
    if (body.rattles > this.rattles) this.rattles = body.rattles;
  }
}
