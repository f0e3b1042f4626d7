/** The things that can happen to a ball next. */
export const NOTHING = 0;
/** It enters another cell of the grid. */
export const CROSSING = 1;
/** The forecast reaches no further, and has to be made again. */
export const LOOK_AGAIN = 2;
export const MEETS_BALL = 3;
export const MEETS_WALL = 4;
/** Its leg is over, and its state of motion may change. */
export const LEG_ENDS = 5;
/** A contact lies just ahead of a curved leg. A new leg from here forecasts it more exactly. */
export const NEARS_CONTACT = 6;
/** It reaches a sensor, or a one-way wall from the open side. */
export const ENTERS = 7;
/** It may have got clear of one. */
export const MAY_LEAVE = 8;

export type EventKind = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;

/** A ball's next event. Its time is in the queue. */
export class Forecast {
  kind: EventKind = NOTHING;
  /** The slot of the other ball or of the wall. */
  other = 0;
  /** The other ball's leg, to tell if this is stale; the wall's feature; the cell's side. */
  detail = 0;
  /** Something else touches the ball at the same moment. */
  isTied = false;
  /** Seconds from the start of the ball's leg to the event. It has digits that the clock has lost. */
  flight = 0;

  copy(from: Forecast): void {
    this.kind = from.kind;
    this.other = from.other;
    this.detail = from.detail;
    this.isTied = from.isTied;
    this.flight = from.flight;
  }
}
