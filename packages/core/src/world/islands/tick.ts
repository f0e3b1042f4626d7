import type { Survey } from '../contacts/survey.ts';
import { kineticEnergy } from '../motion/energy.ts';
import type { Reader } from '../motion/reader.ts';
import type { Transitions } from '../motion/transitions.ts';
import { DEEP_OVERLAP, SLOP } from '../scales.ts';
import { Leg, Mover } from '../state/leg.ts';
import { IN_ISLAND } from '../state/modes.ts';
import type { WorldState } from '../state/state.ts';
import { MEMORY, type Contact } from './contact.ts';
import { findCrushed } from './crush.ts';
import { sweepsFor } from './effort.ts';
import { Gatherer } from './gather.ts';
import type { Island, Member } from './island.ts';
import { energyOf, oweHalfStep, restoreEnergy } from './ledger.ts';
import { tickFor } from './membership.ts';
import { isQuick, trySleep } from './sleep.ts';
import { IslandSolver } from './solver.ts';

/** The solver stops at this share of δ a tick, or at the second where energy has to be kept. */
const TOLERANCE = 1 / 200;
const LOSSLESS_TOLERANCE = 1e-6;
/** A push that changes a speed by less than this share of δ a tick is no load. */
const NO_LOAD = 1e-4;

/**
 * One step of all the islands that are awake. Many balls in lasting contact have no closed form, so
 * here alone the world is stepped: by semi-implicit Euler, with each leg's velocity that of its
 * middle. Between ticks the legs are straight, and impacts interrupt them as they do any other.
 */
export class Tick {
  private readonly state: WorldState;
  private readonly transitions: Transitions;
  private readonly gatherer: Gatherer;
  private readonly solver = new IslandSolver();
  private readonly hasNoWayOut: (slot: number) => boolean;
  private readonly ball = new Mover();
  private readonly leaving = new Leg();

  constructor(
    state: WorldState,
    survey: Survey,
    reader: Reader,
    transitions: Transitions,
    hasNoWayOut: (slot: number) => boolean,
  ) {
    this.state = state;
    this.transitions = transitions;
    this.gatherer = new Gatherer(state, survey, reader);
    this.hasNoWayOut = hasNoWayOut;
  }

  /** Returns the islands, whose balls all have new legs. They are on loan until the next tick. */
  run(): readonly Island[] {
    const { ticker, balls, progress, now } = this.state;
    ticker.next = Infinity;
    if (ticker.members.length === 0) return [];
    ticker.count++;
    ticker.step = this.chooseStep();
    // Even if every ball leaves now, so that one that comes straight back waits for it.
    ticker.next = now + ticker.step;
    const islands = this.gatherer.gather();
    for (const island of islands) {
      if (progress.jammed < 0) progress.jammed = findCrushed(island, this.hasNoWayOut);
      this.advance(island);
    }
    ticker.members = ticker.members.filter((slot) => balls.mode(slot) === IN_ISLAND);
    return islands;
  }

  /** The smallest ball sets the pace, unless it is a speck among large ones. */
  private chooseStep(): number {
    const { ball, state } = this;
    const { members } = state.ticker;
    let least = Infinity;
    let radii = 0;
    let squares = 0;
    for (const slot of members) {
      state.balls.readPath(slot, 0, ball);
      least = Math.min(least, ball.radius);
      radii += ball.radius;
      squares += ball.vx * ball.vx + ball.vy * ball.vy;
    }
    return tickFor(
      state,
      Math.max(least, radii / members.length / 4),
      Math.sqrt(squares / members.length),
    );
  }

  private advance(island: Island): void {
    const { state } = this;
    const { ticker, balls, table, now } = state;
    const isLossless = (island.isLossless &&= table === null);
    const energy = isLossless ? energyOf(island) : 0;
    let radius = Infinity;
    for (const ball of island.members) {
      this.pull(ball);
      radius = Math.min(radius, ball.radius);
    }
    const slow = (SLOP * radius) / ticker.step;
    const tolerance = slow * (isLossless ? LOSSLESS_TOLERANCE : TOLERANCE);
    this.solver.solve(island, ticker.step, sweepsFor(state, island), tolerance, table);
    oweHalfStep(state, island);
    if (isLossless) restoreEnergy(state, island, energy);

    const isLoose = !this.noteLoads(island);
    let isStirring = island.members.length === 1 && island.constraints.length < 2;
    for (const ball of island.members) {
      if (!isQuick(state, ball)) continue;
      ball.body.quickAt = ticker.count;
      isStirring = true;
    }
    const mayLeave = !trySleep(state, island) && isStirring && (isLoose || isLossless);
    for (const ball of island.members) {
      forgetUnseen(ball.body.contacts as Contact[], ticker.count);
      balls.write(ball, now);
      ball.isSheltered &&= !mayLeave && Math.abs(ball.vx) + Math.abs(ball.vy) < slow / 2;
    }
    if (mayLeave)
      for (const ball of island.members) if (!ball.isHeld) this.release(ball, isLossless);
  }

  /** Brings gravity up to the middle of the coming leg. A ball that joined since the last gets less. */
  private pull(ball: Member): void {
    const { gx, gy, ticker, now } = this.state;
    const { body } = ball;
    const seconds = (ball.pulledFor = Math.max(now + ticker.step / 2 - body.pulledUntil, 0));
    body.pulledUntil += seconds;
    ball.oldVx = ball.vx;
    ball.oldVy = ball.vy;
    ball.vx += gx * seconds;
    ball.vy += gy * seconds;
  }

  /** Says whether any ball bears on another. */
  private noteLoads({ constraints, isLossless }: Island): boolean {
    const { step } = this.state.ticker;
    let isLoaded = false;
    for (const { contact, first, second, friction, radius, overlap } of constraints) {
      const inverseMass =
        first.body.material.inverseMass + (second ? second.body.material.inverseMass : 0);
      const pushes = contact.force * inverseMass * step * step > NO_LOAD * SLOP * radius;
      contact.idle = pushes ? 0 : Math.min(contact.idle + 1, MEMORY);
      const grips = friction > 0 && contact.idle < MEMORY;
      first.isGripped ||= grips;
      if (!second) continue;
      second.isGripped ||= grips;
      const holds = contact.idle < (isLossless ? 1 : MEMORY) || overlap > DEEP_OVERLAP * radius;
      if (holds) isLoaded = first.isHeld = second.isHeld = true;
    }
    return isLoaded;
  }

  /** Lets a ball go if it can fly or ride, with its velocity taken back from the middle of the leg. */
  private release(ball: Member, isLossless: boolean): void {
    const { balls, ticker } = this.state;
    const { leaving } = this;
    const { body } = ball;
    const { owed } = body;
    balls.read(ball.slot, 0, leaving);
    const back = Math.min(ticker.step / 2 / ball.pulledFor, 1);
    leaving.vx += back * (ball.oldVx - ball.vx);
    leaving.vy += back * (ball.oldVy - ball.vy);
    body.owed = isLossless ? owed + kineticEnergy(ball) - kineticEnergy(leaving) : 0;
    if (this.transitions.goAlone(leaving)) body.contacts = null;
    else body.owed = owed;
  }
}

function forgetUnseen(contacts: Contact[], tick: number): void {
  let kept = 0;
  for (const contact of contacts) if (contact.seenAt === tick) contacts[kept++] = contact;
  while (contacts.length > kept) contacts.pop();
}
