import type { Survey } from '../contacts/survey.ts';
import { Touch } from '../contacts/touch.ts';
import { Leg } from '../state/leg.ts';
import type { Material } from '../state/material.ts';
import { IN_ISLAND } from '../state/modes.ts';
import type { WorldState } from '../state/state.ts';
import { ACROSS_WALL, Aim, MARGIN, SUNK } from './aim.ts';
import { rollingLimitOf, type Contacts } from './contacts.ts';
import type { Members } from './members.ts';
import { recall, recallsWall } from './memory.ts';

/** Centres nearer than this share of a radius give no direction of their own. */
const COINCIDENT = 1e-3;

/** Gathers the contacts between the balls of the islands. */
export class BallContacts {
  private readonly state: WorldState;
  private readonly survey: Survey;
  private readonly members: Members;
  private readonly contacts: Contacts;
  private readonly aim: Aim;

  constructor(state: WorldState, survey: Survey, members: Members, contacts: Contacts) {
    this.state = state;
    this.survey = survey;
    this.members = members;
    this.contacts = contacts;
    this.aim = new Aim(state, members, contacts);
  }

  /** Adds those with the neighbours that are listed from `start`. Returns where the next ball's begin. */
  add(slot: number, neighbours: Int32Array, start: number): number {
    const { balls } = this.state;
    const { x, y, radius, ballRange, mayMeetBall } = this.members;
    const records = balls.membership(slot).contacts;
    const ownX = x[slot] as number;
    const ownY = y[slot] as number;
    const ownReach = (radius[slot] as number) + (ballRange[slot] as number);
    let at = start;
    for (let other; (other = neighbours[at++] as number) >= 0;) {
      if (balls.modes[other] !== IN_ISLAND) {
        mayMeetBall[slot] = 1;
        continue;
      }
      const reach = ownReach + (radius[other] as number) + (ballRange[other] as number);
      const apart2 = ((x[other] as number) - ownX) ** 2 + ((y[other] as number) - ownY) ** 2;
      if (apart2 <= reach * reach && other > slot && !balls.passThrough(slot, other))
        this.addPair(slot, other, records);
    }
    return at;
  }

  private addPair(a: number, b: number, records: number[]): void {
    const { contacts } = this;
    const { x, y, radius: radii, materials, isSunk } = this.members;
    const index = contacts.add(a, b);
    const dx = (x[a] as number) - (x[b] as number);
    const dy = (y[a] as number) - (y[b] as number);
    const apart = Math.sqrt(dx * dx + dy * dy);
    const gap = (contacts.gap[index] = apart - (radii[a] as number) - (radii[b] as number));
    const radius = (contacts.radius[index] = Math.min(radii[a] as number, radii[b] as number));
    contacts.nx[index] = dx / apart;
    contacts.ny[index] = dy / apart;
    if (apart < COINCIDENT * radius) this.faceMotion(index, a, b);
    const first = materials[a] as Material;
    const second = materials[b] as Material;
    contacts.restitution[index] = Math.min(first.restitution, second.restitution);
    if (gap > MARGIN * radius) return;

    const isShallow = gap > -ACROSS_WALL * radius;
    if (isShallow && recallsWall(records, dx / apart, dy / apart)) return;
    if (gap < -SUNK * radius) isSunk[a] = isSunk[b] = 1;
    recall(contacts, index, false, records, this.state);
    contacts.wallSpeed[index] = 0;
    if (!this.aim.take(index)) return;
    const rolling =
      first.inverseInertia > 0 ? Math.min(first.rollingFriction, second.rollingFriction) : 0;
    contacts.friction[index] = Math.max(Math.min(first.friction, second.friction), rolling);
    contacts.rollingLimit[index] = rolling > 0 ? rollingLimitOf(rolling, first, radius) : 0;
    contacts.surfaceSpeed[index] = contacts.wallSpin[index] = contacts.isDriven[index] = 0;
  }

  private faceMotion(index: number, a: number, b: number): void {
    const { state, members, contacts } = this;
    const [first, second] = [members.read(state, a, new Leg()), members.read(state, b, new Leg())];
    const { nx, ny } = this.survey.gauge.ofBalls(first, second, new Touch(first));
    contacts.nx[index] = nx;
    contacts.ny[index] = ny;
  }
}
