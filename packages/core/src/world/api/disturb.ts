import { Corridor } from '../../spatial/corridor.ts';
import type { Rect } from '../../types.ts';
import { wake } from '../islands/joining.ts';
import { owedAt } from '../motion/energy.ts';
import type { Reader } from '../motion/reader.ts';
import { follow } from '../prediction/meeting.ts';
import { Leg } from '../state/leg.ts';
import { FREE, IN_ISLAND, isRiding } from '../state/modes.ts';
import type { WorldState } from '../state/state.ts';

/** A ball is concerned by a wall this many of its radii from its centre. */
const REACH = 1.05;

/** Marks the balls that an edit concerns, for the engine to look at before it goes on. */
export class Disturber {
  private readonly state: WorldState;
  private readonly reader: Reader;
  private readonly leg = new Leg();
  private readonly corridor = new Corridor();
  private readonly box = new Float64Array(4);

  constructor(state: WorldState, reader: Reader) {
    this.state = state;
    this.reader = reader;
  }

  /** To be called before any edit that can change the future. It ends a jam. */
  begin(): void {
    const { progress, balls, directory } = this.state;
    this.state.now = progress.time;
    progress.edits++;
    if (progress.jammed < 0) return;
    progress.jammed = -1;
    for (const slot of directory.ball.slots) balls.body(slot).rounds = balls.body(slot).rattles = 0;
  }

  /** Before the change, since a ball's leg is read by the wall that it rides and by gravity. */
  ball(slot: number): void {
    const { state } = this;
    const { balls, progress, now } = state;
    const body = balls.body(slot);
    wake(state, slot);
    if (isRiding(balls.mode(slot)) || balls.mode(slot) === IN_ISLAND) {
      this.reader.read(slot, now, this.leg);
      if (isRiding(balls.mode(slot))) balls.modes[slot] = FREE;
      else body.owed = owedAt(state, slot, now);
      balls.write(this.leg, now);
    }
    if (!body.isDisturbed) progress.disturbed.push(slot);
    body.isDisturbed = true;
  }

  /** The balls that pass through this wall, or that may come near either box before their next events. */
  nearWall(wall: number, boxes: readonly (Rect | null)[]): void {
    const { corridor, leg } = this;
    const { balls, directory, queue, ticker, now } = this.state;
    for (const slot of directory.ball.slots) {
      const { isDisturbed, passing } = balls.body(slot);
      if (isDisturbed) continue;
      const mode = balls.mode(slot);
      const until = Math.min(queue.timeOf(slot), mode === IN_ISLAND ? ticker.next : Infinity);
      balls.readPathAt(slot, now, leg);
      follow(corridor, leg, until - now);
      corridor.radius *= REACH;
      corridor.prepare();
      if (passing.includes(wall) || boxes.some(this.meets)) this.ball(slot);
    }
  }

  private readonly meets = (bounds: Rect | null): boolean => {
    if (!bounds) return true;
    const { box } = this;
    box[0] = bounds.x;
    box[1] = bounds.y;
    box[2] = bounds.x + bounds.width;
    box[3] = bounds.y + bounds.height;
    return this.corridor.meets(box, 0);
  };
}
