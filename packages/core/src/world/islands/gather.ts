import type { Survey } from '../contacts/survey.ts';
import { Touch } from '../contacts/touch.ts';
import { Neighbourhood } from '../grid/neighbourhood.ts';
import { OpenGround } from '../grid/open-ground.ts';
import { owedAt } from '../motion/energy.ts';
import type { Reader } from '../motion/reader.ts';
import { RESTING_OVERLAP, SLOP, TOUCHING } from '../scales.ts';
import { Leg } from '../state/leg.ts';
import { ASLEEP, IN_ISLAND, isJoined } from '../state/modes.ts';
import type { WorldState } from '../state/state.ts';
import { Contact, MEMORY, slopOf, WALL } from './contact.ts';
import { isCaged } from './crush.ts';
import { Constraint, findIslands, Member, type Island } from './island.ts';
import { joinIsland } from './membership.ts';

/** In radii: contacts that will be this near at the next tick take part, and none is sought farther. */
const NEAR = 1.5 * SLOP;
const MARGIN = NEAR + 2 * SLOP;
/**
 * The share of the excess overlap that one tick pushes out, from a small excess to a large. Always
 * gentle, piles sink deeper; always firm, a tall column bounces on its own corrections.
 */
const GENTLE_PUSH = 0.1;
const FIRM_PUSH = 0.8;
/** Round a ball this deep in something, elastic contacts are gathered as lossy ones are, or they would throw it back in. */
const SUNK = SLOP / 2;
/** Normals whose dot product reaches this are one contact on two ticks. */
const SAME_CONTACT = 0.95;

/** The first step of a tick: finds the contacts of the islands' balls, and what each must do. */
export class Gatherer {
  private readonly state: WorldState;
  private readonly survey: Survey;
  private readonly reader: Reader;
  private readonly members: Member[] = [];
  /** By slot, each ball's place among the members, once this tick has reached it. */
  private readonly places: number[] = [];
  private readonly constraints: Constraint[] = [];
  private count = 0;
  private readonly openGround: OpenGround;
  private readonly near = new Neighbourhood();
  private readonly stranger = new Leg();
  private readonly touch = new Touch(this.stranger);

  constructor(state: WorldState, survey: Survey, reader: Reader) {
    this.state = state;
    this.openGround = new OpenGround(state, survey);
    this.survey = survey;
    this.reader = reader;
  }

  gather(): Island[] {
    const { members, places, reader } = this;
    const { ticker, now, balls } = this.state;
    while (places.length < balls.bodies.length) places.push(0);
    this.count = 0;
    // The list grows as neighbours are taken in. Each pair is met by whichever comes later in it.
    for (let place = 0; place < ticker.members.length; place++) {
      const slot = ticker.members[place] as number;
      const member = (members[place] ??= new Member());
      reader.read(slot, now, member).body.owed = owedAt(this.state, slot, now);
      member.parent = member;
      member.island = null;
      member.isHeld = member.isGripped = member.isSunk = member.isCaged = false;
      places[slot] = place;
      this.addWalls(member);
      this.addBalls(member, place);
    }
    return findIslands(members, ticker.members.length, this.constraints, this.count);
  }

  private addWalls(member: Member): void {
    const { radius } = member;
    if (this.openGround.holds(member.slot) && this.state.walls.loose.length === 0) return;
    const touches = this.survey.wallsTouching(member, MARGIN * radius);
    member.isSunk = touches.some(({ gap }) => gap < -SUNK * radius);
    // Friction would lock a ball into a narrow wedge, against being pushed out.
    const isWedged = touches.length > 1 && touches.some(({ gap }) => gap < -SLOP * radius);
    member.isCaged = isWedged && isCaged(touches);
    for (const touch of touches) {
      if (isWedged) touch.friction = touch.rollingFriction = 0;
      if (touch.kick === 0) this.add(touch, member, null);
    }
  }

  private addBalls(member: Member, place: number): void {
    const { state, near, places, members, stranger } = this;
    const { balls, ticker, now } = state;
    const { slot, x, y, radius } = member;
    near.find(state, slot, member);
    member.isSheltered = member.body.material.restitution < 1;
    for (let i = 0; i < near.count; i++) {
      const other = near.balls[i] as number;
      const known = places[other] as number;
      const isMet = known < place && ticker.members[known] === other;
      const mode = balls.mode(other);
      if (!isMet && mode === IN_ISLAND) continue;
      member.isSheltered &&= isJoined(mode);
      balls.readPathAt(other, now, stranger);
      const reach = radius + stranger.radius + MARGIN * Math.min(radius, stranger.radius);
      const isFar = (stranger.x - x) ** 2 + (stranger.y - y) ** 2 > reach * reach;
      if (isFar || balls.passThrough(slot, other)) continue;
      if (isMet) this.pair(member, members[known] as Member);
      else this.takeIn(member, other);
    }
  }

  private pair(a: Member, b: Member): void {
    const first = a.slot < b.slot ? a : b;
    const second = a.slot < b.slot ? b : a;
    this.add(this.survey.gauge.ofBalls(first, second, this.touch), first, second);
  }

  /** A neighbour that touches slowly joins. Where nothing is lossy, only a contact that lasts may. */
  private takeIn(member: Member, slot: number): void {
    const { state } = this;
    const { step } = state.ticker;
    const other = this.reader.read(slot, state.now, this.stranger);
    const { gap, closing, radius, restitution } = this.survey.gauge.ofBalls(
      member,
      other,
      this.touch,
    );
    const isStrict = restitution === 1 && !member.isSunk && gap > -SUNK * radius;
    const isSlow = Math.abs(closing) * step < 2 * slopOf(isStrict ? 1 : 0) * radius;
    const isWelcome = !isStrict || state.balls.mode(slot) === ASLEEP;
    if (isSlow && isWelcome && gap - closing * step < TOUCHING * radius) joinIsland(state, other);
  }

  private recall({ nx, ny }: Touch, { body }: Member, other: number): Contact | undefined {
    const contacts = body.contacts as Contact[];
    for (let i = 0; i < contacts.length; i++) {
      const contact = contacts[i] as Contact;
      if (contact.other !== other || contact.seenAt === this.state.ticker.count) continue;
      if (other !== WALL || contact.nx * nx + contact.ny * ny >= SAME_CONTACT) return contact;
    }
    return undefined;
  }

  /** A quick approach is left out, to come as an impact. */
  private add(touch: Touch, first: Member, second: Member | null): void {
    const { count, step } = this.state.ticker;
    const { gap, closing, radius, restitution } = touch;
    const other = second ? second.slot : WALL;
    let contact = this.recall(touch, first, other);
    if (second && gap < -SUNK * radius) first.isSunk = second.isSunk = true;
    const isStrict = restitution === 1 && !first.isSunk && !second?.isSunk;
    const isLoaded = contact !== undefined && contact.idle < MEMORY && !isStrict;
    const isSlow = closing * step < 2 * slopOf(isStrict ? 1 : 0) * radius;
    if (!isLoaded && !(isSlow && gap - Math.max(closing, 0) * step < NEAR * radius)) return;
    const overlap = Math.max(-gap, 0);
    if (!contact) {
      contact = new Contact();
      contact.other = other;
      contact.leastOverlap = overlap;
      contact.isEasing = overlap > 2 * SLOP * radius;
      first.body.contacts?.push(contact);
    }
    contact.nx = touch.nx;
    contact.ny = touch.ny;
    contact.seenAt = count;
    contact.leastOverlap = Math.min(contact.leastOverlap, overlap);

    const constraint = (this.constraints[this.count++] ??= new Constraint(first));
    constraint.contact = contact;
    constraint.first = first;
    constraint.second = second;
    constraint.radius = radius;
    constraint.overlap = overlap;
    this.aim(constraint, touch);
  }

  /**
   * A gap may close by the next tick, and no more. An overlap is pushed out, at no more than δ a
   * tick. Inside an arc the ball aims along the chord, which is κu²h/2 inside the tangent. That
   * too is held to δ a tick: a bend that is over within the tick would hurl the ball out.
   */
  private aim(constraint: Constraint, touch: Touch): void {
    const { step } = this.state.ticker;
    const { first, second, contact, radius } = constraint;
    const { gap, nx, ny } = touch;
    const excess = constraint.overlap - RESTING_OVERLAP * radius;
    const share = Math.min(GENTLE_PUSH + excess / (SLOP * radius), FIRM_PUSH);
    // Pushed from all sides at once, a caged ball would only sink further into one of its walls.
    const mayPush = excess > 0 && (second !== null || !first.isCaged);
    const pushOut = mayPush ? Math.min(share * excess, SLOP * radius) / step : 0;
    constraint.target = gap > 0 ? -gap / step : pushOut;
    if (contact.isEasing) {
      // Left with that speed, two balls on a smooth floor would drift apart for ever.
      touch.push(
        -Math.min(contact.easingSpeed, Math.max(-touch.closing, 0)) / touch.inverseMass,
        0,
      );
      contact.easingSpeed = pushOut;
      contact.isEasing = excess > 0;
    }
    constraint.surfaceSpeed = constraint.wallSpin = 0;
    if (!second) {
      const inwards = Math.min((Math.max(touch.bend, 0) * step) / 2, (SLOP * radius) / step);
      constraint.target += touch.wallVx * nx + touch.wallVy * ny + inwards;
      constraint.surfaceSpeed = touch.wallVy * nx - touch.wallVx * ny;
      constraint.wallSpin = touch.wallSpin;
    }
    constraint.rollingFriction = first.body.material.inverseInertia > 0 ? touch.rollingFriction : 0;
    constraint.friction = Math.max(touch.friction, constraint.rollingFriction);
    constraint.isElastic = touch.restitution === 1;
    constraint.isDriven = touch.isDriven;
  }
}
