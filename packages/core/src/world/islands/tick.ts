import { kineticEnergy, payAlongGravity } from '../motion/energy.ts';
import { Leg } from '../state/leg.ts';
import { IN_ISLAND } from '../state/modes.ts';
import type { WorldState } from '../state/state.ts';
import { BallContacts } from './ball-contacts.ts';
import { Contacts } from './contacts.ts';
import { findCrushed, findLocked } from './crush.ts';
import { Effort } from './effort.ts';
import { heightOf, Partition, type Island } from './island.ts';
import { energyOf, oweHalfStep, restoreEnergy, standsLevel } from './ledger.ts';
import { noteLoads } from './loads.ts';
import { markApproaches } from './lookout.ts';
import { Members } from './members.ts';
import { chooseStep } from './joining.ts';
import { remember } from './memory.ts';
import { Neighbours } from './neighbours.ts';
import { pushApart } from './push-out.ts';
import { stopRattlers } from './rattlers.ts';
import type { Services } from './services.ts';
import { noteQuick, trySleep } from './sleep.ts';
import { IslandSolver } from './solver.ts';
import { WallContacts } from './wall-contacts.ts';

/** A tick counts as one event, and one more for each so many of its balls. */
const BALLS_PER_EVENT = 4;
/** Or of its contacts, which balls that were placed on top of each other have far more of. */
const CONTACTS_PER_EVENT = 12;

/**
 * One step of all the islands that are awake. Many balls in lasting contact have no closed form, so
 * here alone the world is stepped: by semi-implicit Euler, with each leg's velocity that of its
 * middle. Between ticks the legs are straight, and impacts interrupt them as they do any other.
 */
export class Tick {
  private readonly state: WorldState;
  private readonly services: Services;
  private readonly members = new Members();
  private readonly contacts = new Contacts();
  private readonly partition = new Partition();
  private readonly effort = new Effort();
  private readonly solver = new IslandSolver(this.members, this.contacts);
  private readonly neighbours: Neighbours;
  private readonly ballContacts: BallContacts;
  private readonly wallContacts: WallContacts;
  private readonly leg = new Leg();

  constructor(state: WorldState, services: Services) {
    const { survey, reader } = services;
    this.state = state;
    this.services = services;
    this.neighbours = new Neighbours(state, survey, reader, this.members);
    this.ballContacts = new BallContacts(state, survey, this.members, this.contacts);
    this.wallContacts = new WallContacts(state, survey, this.members, this.contacts);
  }

  /** Gives every ball of the islands a new leg and a forecast. Returns how many events that amounted to. */
  run(): number {
    const { state, members, contacts } = this;
    const { ticker, balls, progress } = state;
    ticker.next = Infinity;
    ticker.strain = ticker.strainChecked = 0;
    if (ticker.members.length === 0) return 1;
    ticker.count++;
    ticker.step = chooseStep(state);
    // Even if every ball leaves now, so that one that comes straight back waits for it.
    ticker.next = state.now + ticker.step;

    this.gather();
    const islands = this.partition.find(ticker.members, members, contacts);
    for (const island of islands) {
      if (progress.jammed < 0)
        progress.jammed = findCrushed(island, members, contacts, this.services.impacts);
      this.advance(island);
      if (progress.jammed < 0) progress.jammed = findLocked(state, island, members, contacts);
    }
    remember(contacts, members.wall, state);
    this.forecast();
    for (const island of islands) if (island.sleeps) stopRattlers(state, island, this.services);
    const events = Math.max(
      ticker.members.length / BALLS_PER_EVENT,
      contacts.count / CONTACTS_PER_EVENT,
    );
    ticker.members = ticker.members.filter((slot) => balls.mode(slot) === IN_ISLAND);
    return 1 + events;
  }

  private gather(): void {
    const { neighbours } = this;
    neighbours.find();
    this.contacts.count = 0;
    let listed = 0;
    for (const slot of this.state.ticker.members) {
      this.wallContacts.add(slot);
      listed = this.ballContacts.add(slot, neighbours.list, listed);
    }
  }

  private advance(island: Island): void {
    const { state, members, leg } = this;
    const { balls, table, now } = state;
    const { slots } = island;
    const isLossless = (island.isLossless &&= table === null);
    const energy = isLossless ? energyOf(island, members) : 0;
    island.height = heightOf(state, island, members);
    pushApart(state, island, this.contacts);
    this.pull(island);
    this.effort.choose(state, island, members);
    this.solver.solve(island, this.effort, table);
    oweHalfStep(state, island, members);
    island.isLevel = isLossless && standsLevel(state, island, members, this.contacts);
    if (isLossless) restoreEnergy(state, island, members, energy);

    const isLoose = !noteLoads(state, island, members, this.contacts);
    const isStirring =
      noteQuick(state, island, members) || (slots.length === 1 && island.contacts.length < 2);
    island.sleeps = trySleep(state, island, members);
    const mayLeave = !island.sleeps && isStirring && (isLoose || isLossless);
    for (const slot of slots) {
      balls.write(members.read(state, slot, leg), now);
      leg.body.owed = members.owed[slot] as number;
      balls.membership(slot).isSunk = members.isSunk[slot] === 1;
    }
    if (!mayLeave) return;
    for (const slot of slots) if (members.isHeld[slot] === 0) this.release(slot, island);
  }

  private pull({ slots }: Island): void {
    const { gx, gy } = this.state;
    const { vx, vy, oldVx, oldVy, pulledFor } = this.members;
    for (const slot of slots) {
      vx[slot] = (oldVx[slot] = vx[slot] as number) + gx * (pulledFor[slot] as number);
      vy[slot] = (oldVy[slot] = vy[slot] as number) + gy * (pulledFor[slot] as number);
    }
  }

  /** Lets a ball go if it can fly or ride, with its velocity taken back from the middle of the leg. */
  private release(slot: number, { isLossless, isLevel }: Island): void {
    const { state, members } = this;
    const leg = members.read(state, slot, this.leg);
    const { body } = leg;
    const { owed } = body;
    const back = Math.min(state.ticker.step / 2 / (members.pulledFor[slot] as number), 1);
    leg.vx += back * ((members.oldVx[slot] as number) - leg.vx);
    leg.vy += back * ((members.oldVy[slot] as number) - leg.vy);
    body.owed = isLossless ? owed + members.kineticEnergy(slot) - kineticEnergy(leg) : 0;
    if (isLevel) body.owed = payAlongGravity(leg, body.owed, state);
    if (this.services.transitions.goAlone(leg)) body.membership = null;
    else body.owed = owed;
  }

  private forecast(): void {
    const { state, members } = this;
    const { predictor } = this.services;
    markApproaches(state, members, this.contacts);
    for (const slot of state.ticker.members) {
      if (state.balls.mode(slot) !== IN_ISLAND) predictor.predict(slot);
      else
        predictor.predict(slot, members.mayMeetBall[slot] === 1, members.mayMeetWall[slot] === 1);
    }
  }
}
