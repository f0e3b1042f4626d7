import { leastOfFour } from '../../math/least.ts';

/** Four children a node keep the heap shallow, and their times in one line of the cache. */
const BRANCHES = 4;

/** The time of each ball's next event, earliest first. It has one entry for each slot. */
export class EventQueue {
  /** In the heap's order, and padded so that every node has all its children. */
  times: Float64Array = new Float64Array(BRANCHES + 1).fill(Infinity);
  balls: Int32Array = new Int32Array(0);
  /** Where in the heap each ball is. */
  places: Int32Array = new Int32Array(0);

  /** Makes room for this many slots. The new ones have no event. */
  reserve(slots: number): void {
    const { times, balls, places } = this;
    if (slots <= balls.length) return;
    (this.times = new Float64Array(slots + BRANCHES + 1).fill(Infinity)).set(times);
    this.balls = new Int32Array(slots).map((_, slot) => slot);
    this.places = this.balls.slice();
    this.balls.set(balls);
    this.places.set(places);
  }

  get firstTime(): number {
    return this.times[0] as number;
  }

  get firstBall(): number {
    return this.balls[0] as number;
  }

  timeOf(ball: number): number {
    return this.times[this.places[ball] as number] as number;
  }

  set(ball: number, time: number): void {
    const { times, balls, places } = this;
    let place = places[ball] as number;
    for (;;) {
      let next = (place - 1) >> 2;
      if (place === 0 || (times[next] as number) <= time) {
        const child = BRANCHES * place + 1;
        if (child >= balls.length) break;
        next = leastOfFour(times, child);
        if ((times[next] as number) >= time) break;
      }
      const moved = balls[next] as number;
      times[place] = times[next] as number;
      balls[place] = moved;
      places[moved] = place;
      place = next;
    }
    times[place] = time;
    balls[place] = ball;
    places[ball] = place;
  }

  /** The balls whose events come no later than this, the first one first. */
  dueBy(time: number): number[] {
    const found = [0];
    for (const place of found) {
      const last = Math.min(BRANCHES * place + BRANCHES, this.balls.length - 1);
      for (let child = BRANCHES * place + 1; child <= last; child++) {
        if ((this.times[child] as number) <= time) found.push(child);
      }
    }
    return found.map((place) => this.balls[place] as number);
  }

  /** Is any event due by this time, but for the first and this ball's? */
  hasOthersBy(time: number, ball: number): boolean {
    const { times, balls } = this;
    for (let child = 1; child <= BRANCHES && child < balls.length; child++) {
      if ((times[child] as number) > time) continue;
      if (balls[child] !== ball) return true;
      const below = BRANCHES * child + 1;
      if (below < balls.length && (times[leastOfFour(times, below)] as number) <= time) return true;
    }
    return false;
  }
}
