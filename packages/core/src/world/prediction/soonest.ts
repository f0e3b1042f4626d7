import { Forecast, NOTHING } from '../state/forecast.ts';

/** The earliest of the events offered for one ball, in seconds from now. */
export class Soonest extends Forecast {
  after = Infinity;
  /** From when the best so far, and any of the rest, is within one moment of touching. */
  private bestTouches = Infinity;
  private restTouch = Infinity;

  reset(): void {
    this.kind = NOTHING;
    this.other = this.detail = 0;
    this.isTied = false;
    this.after = this.bestTouches = this.restTouch = Infinity;
  }

  /** Says whether the event is now the earliest, in which case the caller describes it. */
  offer(after: number, touches: number): boolean {
    const wins = after < this.after;
    this.restTouch = Math.min(this.restTouch, wins ? this.bestTouches : touches);
    if (wins) {
      this.after = after;
      this.bestTouches = touches;
    }
    this.isTied = this.restTouch <= this.after;
    return wins;
  }

  /** Takes note of a touch that is known not to be the earliest. */
  note(touches: number): void {
    this.restTouch = Math.min(this.restTouch, touches);
    this.isTied = this.restTouch <= this.after;
  }
}
