import { ArcCollider } from '../../shapes/arc.ts';
import type { Survey } from '../contacts/survey.ts';
import type { Touch } from '../contacts/touch.ts';
import { OpenGround } from '../grid/open-ground.ts';
import { SLOP } from '../scales.ts';
import { Leg } from '../state/leg.ts';
import type { WorldState } from '../state/state.ts';
import { pieceOf } from '../walls/pieces.ts';
import { Aim, MARGIN, SUNK } from './aim.ts';
import { CREEPING } from './approach.ts';
import { rollingLimitOf, type Contacts } from './contacts.ts';
import type { Members } from './members.ts';
import { recall } from './memory.ts';
import { firmnessAmong } from './push-out.ts';

/** In radii: walls are sought no further off than this, however quick the ball. */
const FARTHEST = 0.5;

/** Gathers the contacts of the islands' balls with the walls that they may reach within the tick. */
export class WallContacts {
  private readonly state: WorldState;
  private readonly survey: Survey;
  private readonly members: Members;
  private readonly contacts: Contacts;
  private readonly aim: Aim;
  private readonly openGround: OpenGround;
  private readonly ball = new Leg();
  private readonly spares: Touch[] = [];

  constructor(state: WorldState, survey: Survey, members: Members, contacts: Contacts) {
    this.state = state;
    this.survey = survey;
    this.members = members;
    this.contacts = contacts;
    this.aim = new Aim(state, members, contacts);
    this.openGround = new OpenGround(state, survey);
  }

  add(slot: number): void {
    const { state, members, survey } = this;
    const { walls, ticker } = state;
    members.wallRange[slot] = Infinity;
    if (state.balls.body(slot).passing.length > 0) members.mayMeetWall[slot] = 1;
    if (walls.loose.length === 0 && this.openGround.holds(slot)) return;
    const around = this.openGround.wallsAround(slot);

    const ball = members.read(state, slot, this.ball);
    const { radius } = ball;
    const travel = (Math.abs(ball.vx) + Math.abs(ball.vy)) * ticker.step;
    const range = (members.wallRange[slot] = Math.min(MARGIN * radius + travel, FARTHEST * radius));
    const near = around ?? survey.wallsNear(ball, range);
    if (near.length === 0) return;
    for (const wall of near) if (!walls.at(wall).isPlain) members.mayMeetWall[slot] = 1;
    const found = survey.touchesAmong(near, ball, range, this.spares);
    const solved = found.length < 2 ? found : survey.distinct(found.filter(isWithinMargin));
    // Friction would lock a ball into a narrow wedge, against being pushed out.
    const isWedged = solved.length > 1 && solved.some(({ gap }) => gap < -SLOP * radius);
    this.aim.firmness = isWedged ? firmnessAmong(solved) : 1;
    for (const { gap } of found) if (gap < -SUNK * radius) members.isSunk[slot] = 1;
    for (const touch of solved) {
      if (isWedged) touch.friction = touch.rollingFriction = 0;
      const index = this.measure(touch);
      if (touch.kick === 0 && isWithinMargin(touch)) this.solve(touch, index);
    }
    if (solved !== found)
      for (const touch of found) if (!solved.includes(touch)) this.measure(touch);
  }

  private measure(touch: Touch): number {
    const { contacts, members } = this;
    const { slot } = touch.first;
    const index = contacts.add(slot, members.wall);
    contacts.nx[index] = touch.nx;
    contacts.ny[index] = touch.ny;
    contacts.gap[index] = touch.gap;
    contacts.radius[index] = touch.radius;
    contacts.restitution[index] = touch.restitution;
    // A line or a disc lies wholly behind its tangent. An arc may bend round to meet the ball.
    const collider = this.state.walls.at(touch.wall).pieces.collider(pieceOf(touch.feature));
    if (collider instanceof ArcCollider) members.wallRange[slot] = CREEPING * touch.radius;
    return index;
  }

  /**
   * Inside an arc the ball aims along the chord, which is κu²h/2 inside the tangent. That is held to
   * δ a tick: a bend that is over within the tick would hurl the ball out.
   */
  private solve(touch: Touch, index: number): void {
    const { contacts, aim, state } = this;
    const { step } = state.ticker;
    const { first, nx, ny, radius, wallVx, wallVy } = touch;
    const { material } = first.body;
    recall(contacts, index, true, state.balls.membership(first.slot).contacts, state);
    contacts.wallSpeed[index] = wallVx * nx + wallVy * ny;
    if (!aim.take(index)) return;
    const inwards = Math.min((Math.max(touch.bend, 0) * step) / 2, (SLOP * radius) / step);
    (contacts.target[index] as number) += inwards;
    const rolling = material.inverseInertia > 0 ? touch.rollingFriction : 0;
    contacts.friction[index] = Math.max(touch.friction, rolling);
    contacts.rollingLimit[index] = rolling > 0 ? rollingLimitOf(rolling, material, radius) : 0;
    contacts.surfaceSpeed[index] = wallVy * nx - wallVx * ny;
    contacts.wallSpin[index] = touch.wallSpin;
    contacts.isDriven[index] = +touch.isDriven;
  }
}

function isWithinMargin({ gap, radius }: Touch): boolean {
  return gap <= MARGIN * radius;
}
