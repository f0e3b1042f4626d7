import { TOUCH } from '../../math/touch.ts';
import type { Survey } from '../contacts/survey.ts';
import { CURVED_GRAZE, NOISE, PATH_ERROR } from '../scales.ts';
import { LOOK_AGAIN, MAY_LEAVE, NOTHING, type EventKind } from '../state/forecast.ts';
import { Mover } from '../state/leg.ts';
import type { WorldState } from '../state/state.ts';
import { Frame } from '../walls/frame.ts';
import { Orbit } from '../walls/orbit.ts';
import { pieceOf } from '../walls/pieces.ts';
import type { Wall } from '../walls/wall.ts';
import { Leaving } from './leaving.ts';
import { Meeting } from './meeting.ts';
import { isOutOfReach } from './reach.ts';

/** After this many steps the search stops where it is, and the ball looks again from there. */
const MOST_STEPS = 32;
/** A step stops this share of the way to a contact, from where the next one sees it far better. */
export const NEARLY: number = 0.97;
/** A parabola that strays by no more than this share of the radius is exact. */
const EXACT = 1e-13;
/** In radii: the room that a search looks for, and the least that is worth a longer step. */
const WIDE = 4;
const NARROW = 1e-3;

/** A ball has left a wall when it is this far off. Half as far, it no longer counts as overlapping. */
export function clearanceOf(ball: Mover, wall: Wall, frame: Frame, now: number): number {
  const speed = Math.abs(frame.vx) + Math.abs(frame.vy) + Math.abs(frame.spin) * wall.outer;
  const sizes = Math.abs(ball.x) + Math.abs(ball.y) + wall.pieces.magnitude + speed * now;
  return NOISE * ball.radius + 64 * TOUCH * sizes;
}

/** Finds a ball's first event with one wall, however that moves. It leaves the answer in `meeting`. */
export class OneWallSearch {
  readonly meeting: Meeting = new Meeting();
  private readonly state: WorldState;
  private readonly survey: Survey;
  private readonly frame = new Frame();
  private readonly orbit = new Orbit();
  private readonly leaving = new Leaving();
  private readonly later = new Mover();

  constructor(state: WorldState, survey: Survey) {
    this.state = state;
    this.survey = survey;
  }

  find(ball: Mover, slot: number, isPassing: boolean, until: number): void {
    const { frame, meeting } = this;
    const { now, walls } = this.state;
    frame.place(walls.at(slot), now, 0);
    const strokeLeft = frame.until - now;
    if (frame.spin === 0) this.alongParabola(ball, slot, isPassing, 0, Math.min(until, strokeLeft));
    else this.bySteps(ball, slot, isPassing, Math.min(until, strokeLeft));
    if (meeting.after >= strokeLeft && strokeLeft <= until) this.conclude(LOOK_AGAIN, strokeLeft);
    const mayRest = meeting.kind === LOOK_AGAIN && until === Infinity && !isPassing;
    if (mayRest && isOutOfReach(this.survey, ball, slot, walls.at(slot), now))
      this.conclude(NOTHING, Infinity);
  }

  private conclude(kind: EventKind, after: number): void {
    this.meeting.kind = after === Infinity ? NOTHING : kind;
    this.meeting.after = after;
    this.meeting.feature = 0;
    this.meeting.runnerUp = Infinity;
  }

  /** From `from` seconds ahead, where the ball and the frame have been put. */
  private alongParabola(
    ball: Mover,
    slot: number,
    isPassing: boolean,
    from: number,
    seconds: number,
  ): void {
    const { flight } = this.meeting;
    this.frame.see(ball, flight.start);
    flight.begin();
    if (isPassing && this.findExit(ball, slot, from, seconds)) return;
    this.meeting.find(this.state.walls.at(slot), seconds, isPassing, 0);
  }

  /** False if the ball is inside the wall, clear of its rim, which it has to reach first. */
  private findExit(ball: Mover, slot: number, from: number, seconds: number): boolean {
    const { flight } = this.meeting;
    const { now, walls } = this.state;
    const wall = walls.at(slot);
    const clear = clearanceOf(ball, wall, this.frame, now);
    let overlaps = false;
    let after = Infinity;
    flight.limit(seconds);
    this.survey.eachFeature(ball, slot, now + from, clear / 2, (feature) => {
      overlaps = true;
      const collider = wall.pieces.collider(pieceOf(feature));
      after = Math.min(after, this.leaving.next(flight, collider, clear));
    });
    if (!overlaps && this.survey.isInside(slot)) return false;
    this.conclude(MAY_LEAVE, !overlaps ? 0 : after <= seconds ? after : Infinity);
    return true;
  }

  /** Conservative advancement, against a wall that turns. */
  private bySteps(ball: Mover, slot: number, isPassing: boolean, until: number): void {
    const { frame, meeting, orbit, later } = this;
    const { flight } = meeting;
    const { now, walls } = this.state;
    const wall = walls.at(slot);
    const { radius } = ball;
    const { graze } = flight;
    flight.graze = Math.max(graze, CURVED_GRAZE * radius);
    let after = 0;
    for (let steps = 0; steps < MOST_STEPS && after < until; steps++) {
      later.follow(ball, after);
      frame.place(wall, now, after);
      orbit.measure(later, frame);
      const safe = isPassing ? 0 : this.safeStep(slot, after);
      const step = orbit.stepFor(PATH_ERROR * radius);
      if (safe > step) {
        after += safe;
        continue;
      }
      this.alongParabola(later, slot, isPassing, after, step);
      if (meeting.kind === NOTHING) {
        after += step;
      } else if (meeting.isGraze || orbit.errorAfter(meeting.after) <= EXACT * radius) {
        meeting.after += after;
        meeting.runnerUp += after;
        flight.graze = graze;
        return;
      } else {
        after += NEARLY * meeting.after;
      }
    }
    flight.graze = graze;
    this.conclude(LOOK_AGAIN, after < until ? after : Infinity);
  }

  /** Where there is room, half of it pays for a longer step. */
  private safeStep(slot: number, after: number): number {
    const { meeting, orbit, later } = this;
    const { now, walls } = this.state;
    const wall = walls.at(slot);
    const toRing = orbit.timeToRing(wall, later.radius);
    if (toRing > orbit.stepFor(later.radius)) return toRing;
    const gap = this.survey.gapTo(later, slot, now + after, WIDE * later.radius);
    if (gap < NARROW * later.radius) return toRing;
    const step = orbit.stepFor(gap / 2);
    this.frame.see(later, meeting.flight.start);
    meeting.flight.begin();
    meeting.find(wall, step, false, gap / 2);
    return Math.max(toRing, Math.min(step, meeting.after));
  }
}
