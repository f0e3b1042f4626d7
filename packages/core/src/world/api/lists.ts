import { checkObject } from '../../input/checks.ts';
import { refuse } from '../../input/error.ts';
import { RADIANS_PER_DEGREE } from '../../math/degrees.ts';
import type { Engine } from '../engine.ts';
import { ROW } from '../state/balls.ts';
import { Leg } from '../state/leg.ts';
import { CURVING } from '../state/modes.ts';

/** Reads one quantity of every ball into an array, for drawing. Given the array, it allocates nothing. */
export class Lists {
  private readonly engine: Engine;
  private readonly leg = new Leg();

  constructor(engine: Engine) {
    this.engine = engine;
  }

  private room(into: Float64Array | undefined, each: number): Float64Array {
    const length = each * this.engine.state.directory.ball.count;
    if (into === undefined) return new Float64Array(length);
    checkObject(into, 'into');
    if (!(into.length >= length))
      refuse('out-of-range', 'into.length', into.length, `at least ${length}`);
    return into;
  }

  vectors(quantity: 'position' | 'velocity', given: Float64Array | undefined): Float64Array {
    const into = this.room(given, 2);
    const { leg } = this;
    const { state, reader } = this.engine;
    const { paths, modes } = state.balls;
    const { time } = state.progress;
    const { slots } = state.directory.ball;
    const isPosition = quantity === 'position';
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index] as number;
      const mode = modes[slot] as number;
      if (isPosition ? mode === CURVING : mode >= CURVING) {
        reader.show(slot, time, leg);
        into[2 * index] = isPosition ? leg.x : leg.vx;
        into[2 * index + 1] = isPosition ? leg.y : leg.vy;
        continue;
      }
      const seconds = time - (paths[ROW * slot + 6] as number);
      for (let axis = 0; axis < 2; axis++) {
        const at = ROW * slot + axis;
        const speed = paths[at + 2] as number;
        const rate = paths[at + 4] as number;
        into[2 * index + axis] = isPosition
          ? (paths[at] as number) + (speed + 0.5 * rate * seconds) * seconds
          : speed + rate * seconds;
      }
    }
    return into;
  }

  degrees(quantity: 'angle' | 'spin', given: Float64Array | undefined): Float64Array {
    const into = this.room(given, 1);
    const { state, reader } = this.engine;
    const { slots } = state.directory.ball;
    for (let index = 0; index < slots.length; index++) {
      const { angle, spin } = reader.read(slots[index] as number, state.progress.time, this.leg);
      into[index] = (quantity === 'angle' ? angle : spin) / RADIANS_PER_DEGREE;
    }
    return into;
  }
}
