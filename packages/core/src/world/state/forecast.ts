/** The things that can happen to a ball next. */
export const NOTHING = 0;
/** It enters another cell of the grid. */
export const CROSSING = 1;
/** The forecast reaches no further, and has to be made again. */
export const LOOK_AGAIN = 2;
export const MEETS_BALL = 3;
export const MEETS_WALL = 4;

export type EventKind =
  typeof NOTHING | typeof CROSSING | typeof LOOK_AGAIN | typeof MEETS_BALL | typeof MEETS_WALL;

/** A ball's next event. Its time is in the queue. */
export class Forecast {
  kind: EventKind = NOTHING;
  /** The other ball or the wall. */
  other = 0;
  /** The other ball's count of changes, to tell if this is stale; the wall's feature; the cell's side. */
  detail = 0;
  /** An impact, as against a slow rebound in the skin. */
  isFast = false;
  /** Something else touches the ball at the same moment. */
  isTied = false;
  /** Seconds from the ball's stored state to the event. It has digits that the clock has lost. */
  flight = 0;

  copy(from: Forecast): void {
    this.kind = from.kind;
    this.other = from.other;
    this.detail = from.detail;
    this.isFast = from.isFast;
    this.isTied = from.isTied;
    this.flight = from.flight;
  }
}
