import { Leg } from '../state/leg.ts';
import { Contact } from './contact.ts';

/** A ball during one tick. Refilled, not reallocated. */
export class Member extends Leg {
  /** Another member of its island, on the way to the one that stands for all: a union–find. */
  parent: Member = this;
  island: Island | null = null;
  /** Its place in its island. */
  index = 0;
  /** Its velocity before the tick, and the seconds of gravity that the tick gives it. */
  oldVx = 0;
  oldVy = 0;
  pulledFor = 0;
  /** Another ball bears on it. */
  isHeld = false;
  /** Friction ties its spin to something. */
  isGripped = false;
  /** It overlaps something by more than balls at rest do. */
  isSunk = false;
  /** It is sunk in walls that leave it no direction to move in. */
  isCaged = false;
  /** It has only islands' balls around it, and is too slow to meet any that the tick left out. */
  isSheltered = false;

  get root(): Member {
    while (this.parent !== this.parent.parent) this.parent = this.parent.parent;
    return this.parent;
  }
}

/** What one tick asks of one contact. Refilled, not reallocated. */
export class Constraint {
  contact: Contact = new Contact();
  first: Member;
  /** Null at a wall. */
  second: Member | null = null;
  /** The least speed of the first ball along the normal, less the second's. */
  target = 0;
  /** The speed of a wall's surface along the tangent, and its spin. */
  surfaceSpeed = 0;
  wallSpin = 0;
  friction = 0;
  rollingFriction = 0;
  /** The smaller ball's radius, and the overlap. */
  radius = 0;
  overlap = 0;
  isElastic = false;
  isDriven = false;

  constructor(first: Member) {
    this.first = first;
  }
}

/** Balls that contacts join, and that a tick therefore solves together. */
export class Island {
  readonly members: Member[] = [];
  readonly constraints: Constraint[] = [];
  /** The deepest overlap that is not being eased, in radii. */
  depth = 0;
  /** A wall moves it. */
  isDriven = false;
  /** Nothing in it can gain or lose energy. */
  isLossless = true;
}

/** Sorts the first so many members and constraints into islands. */
export function findIslands(
  members: readonly Member[],
  memberCount: number,
  constraints: readonly Constraint[],
  constraintCount: number,
): Island[] {
  const islands: Island[] = [];
  for (let i = 0; i < constraintCount; i++) {
    const { first, second } = constraints[i] as Constraint;
    if (second) first.root.parent = second.root;
  }
  for (let i = 0; i < memberCount; i++) {
    const member = members[i] as Member;
    const { root } = member;
    if (!root.island) islands.push((root.island = new Island()));
    member.island = root.island;
    member.index = root.island.members.push(member) - 1;
    root.island.isLossless &&= member.body.material.restitution === 1;
  }
  for (let i = 0; i < constraintCount; i++) {
    const constraint = constraints[i] as Constraint;
    const island = constraint.first.island as Island;
    island.constraints.push(constraint);
    if (!constraint.contact.isEasing)
      island.depth = Math.max(island.depth, constraint.overlap / constraint.radius);
    island.isDriven ||= constraint.isDriven;
    // Easing a ball out lifts it, which its speed must not pay for.
    if (constraint.contact.isEasing) island.isLossless = false;
    island.isLossless &&= constraint.isElastic && constraint.friction === 0 && !constraint.isDriven;
  }
  return islands;
}
