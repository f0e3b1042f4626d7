import type { Wall as WallFields } from '../../scene/types.ts';

/** How far a wall has travelled, and turned about its pivot, from where it was given. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly deg: number;
}

/**
 * All of a wall's future motion, as a function of time. It goes in strokes, each at a steady
 * velocity and spin. After the first it goes back and forth, or else stands at its `goal`.
 */
export interface Course {
  readonly since: number;
  readonly start: Placement;
  /** The change of placement in a second of the first stroke. */
  readonly rate: Placement;
  readonly firstEnd: number;
  /** The seconds of each later stroke. */
  readonly stroke: number;
  readonly goal: Placement | null;
}

export const UNMOVED: Placement = { x: 0, y: 0, deg: 0 };

/** The course that a wall's own fields describe. Null if it stands still. */
export function givenCourse(fields: WallFields, since: number): Course | null {
  const rate = {
    x: fields.velocity?.x ?? 0,
    y: fields.velocity?.y ?? 0,
    deg: fields.spinDegPerSec ?? 0,
  };
  if (rate.x === 0 && rate.y === 0 && rate.deg === 0) return null;
  const stroke = fields.reverseEvery ?? Infinity;
  const firstEnd =
    since + (fields.reverseEvery === undefined ? stroke : (fields.reverseIn ?? stroke));
  return { since, start: UNMOVED, rate, firstEnd, stroke, goal: null };
}

/** One steady stroke, which ends exactly at the sum of the two placements. */
export function courseBy(start: Placement, by: Placement, since: number, seconds: number): Course {
  return {
    since,
    start,
    rate: { x: by.x / seconds, y: by.y / seconds, deg: by.deg / seconds },
    firstEnd: since + seconds,
    stroke: Infinity,
    goal: { x: start.x + by.x, y: start.y + by.y, deg: start.deg + by.deg },
  };
}

/** Where a course has got to at one time. Refilled, not reallocated. */
export class Stroke {
  /** The placement is `from` plus `travel` times the course's rate. */
  from: Placement = UNMOVED;
  travel = 0;
  /** 1 forwards, −1 back, 0 at the goal. */
  sense = 0;
  end = Infinity;

  find({ since, start, firstEnd, stroke, goal }: Course, time: number): void {
    this.from = start;
    if (time < firstEnd) {
      this.travel = time - since;
      this.sense = 1;
      this.end = firstEnd;
    } else if (goal) {
      this.from = goal;
      this.travel = this.sense = 0;
      this.end = Infinity;
    } else {
      // The division may round either way, and the strokes' ends have the last word.
      let done = Math.floor((time - firstEnd) / stroke);
      done += +(firstEnd + (done + 1) * stroke <= time) - +(firstEnd + done * stroke > time);
      const into = time - (firstEnd + done * stroke);
      this.sense = done % 2 === 0 ? -1 : 1;
      this.travel = firstEnd - since + (this.sense < 0 ? -into : into - stroke);
      this.end = firstEnd + (done + 1) * stroke;
    }
  }
}
