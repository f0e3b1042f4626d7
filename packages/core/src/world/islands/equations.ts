import type { Contacts } from './contacts.ts';
import type { Island } from './island.ts';
import type { Members } from './members.ts';
import { BALL, CONTACT, EQUATION, type Rows } from './rows.ts';

const { DVX, DVY, RIM, INVERSE_MASS, INVERSE_INERTIA, PER_BALL } = BALL;
const { IMPULSE, PREVIOUS, WANTED, MASS } = EQUATION;
const { NX, NY, FRICTION, ROLLING_LIMIT, NORMAL, TANGENT, ROLLING, PER_CONTACT } = CONTACT;

/** Sets up an island's equations, and gives its balls the impulses of the last tick to start from. */
export function load(rows: Rows, island: Island, members: Members, contacts: Contacts): void {
  rows.begin(island.contacts.length, members.wall);
  const { balls } = rows;
  for (const slot of island.slots) {
    const row = PER_BALL * slot;
    for (let at = row; at < row + PER_BALL; at++) balls[at] = 0;
    balls[row + INVERSE_MASS] = members.inverseMass[slot] as number;
    balls[row + INVERSE_INERTIA] = members.inverseInertia[slot] as number;
  }
  for (let place = 0; place < rows.count; place++) {
    const index = island.contacts[place] as number;
    loadContact(rows, place, members, contacts, index);
    if ((contacts.rollingLimit[index] as number) > 0)
      loadRolling(rows, place, members, contacts, index);
  }
}

function loadContact(
  { balls, contacts: rows, ends }: Rows,
  place: number,
  { vx, vy, spin, radius }: Members,
  contacts: Contacts,
  index: number,
): void {
  const first = contacts.first[index] as number;
  const second = contacts.second[index] as number;
  const a = (ends[2 * place] = PER_BALL * first);
  const b = (ends[2 * place + 1] = PER_BALL * second);
  const row = PER_CONTACT * place;
  const nx = (rows[row + NX] = contacts.nx[index] as number);
  const ny = (rows[row + NY] = contacts.ny[index] as number);
  const friction = (rows[row + FRICTION] = contacts.friction[index] as number);
  const dx = (vx[first] as number) - (vx[second] as number);
  const dy = (vy[first] as number) - (vy[second] as number);
  const perA = balls[a + INVERSE_MASS] as number;
  const perB = balls[b + INVERSE_MASS] as number;
  const push = (rows[row + NORMAL + IMPULSE] = contacts.push[index] as number);
  const drag = (rows[row + TANGENT + IMPULSE] =
    friction > 0 ? (contacts.drag[index] as number) : 0);
  rows[row + NORMAL + WANTED] = (contacts.target[index] as number) - (dx * nx + dy * ny);
  rows[row + NORMAL + MASS] = 1 / (perA + perB);
  rows[row + NORMAL + PREVIOUS] = rows[row + TANGENT + PREVIOUS] = rows[row + TANGENT + WANTED] = 0;
  rows[row + ROLLING_LIMIT] = rows[row + ROLLING + IMPULSE] = rows[row + ROLLING + WANTED] = 0;
  (balls[a + DVX] as number) += (push * nx - drag * ny) * perA;
  (balls[a + DVY] as number) += (push * ny + drag * nx) * perA;
  (balls[b + DVX] as number) -= (push * nx - drag * ny) * perB;
  (balls[b + DVY] as number) -= (push * ny + drag * nx) * perB;
  if (friction === 0) return;

  const turnsA = balls[a + INVERSE_INERTIA] as number;
  const turnsB = balls[b + INVERSE_INERTIA] as number;
  const rims =
    (spin[first] as number) * (radius[first] as number) +
    (spin[second] as number) * (radius[second] as number);
  const slip = dy * nx - dx * ny - rims;
  rows[row + TANGENT + WANTED] = (contacts.surfaceSpeed[index] as number) - slip;
  rows[row + TANGENT + MASS] = 1 / (perA + perB + turnsA + turnsB);
  (balls[a + RIM] as number) -= drag * turnsA;
  (balls[b + RIM] as number) -= drag * turnsB;
}

function loadRolling(
  into: Rows,
  place: number,
  { spin, radius, inverseInertia }: Members,
  contacts: Contacts,
  index: number,
): void {
  const { balls, contacts: rows } = into;
  const a = contacts.first[index] as number;
  const b = contacts.second[index] as number;
  const perA = (inverseInertia[a] as number) / (radius[a] as number);
  const perB = (inverseInertia[b] as number) / (radius[b] as number);
  const at = PER_CONTACT * place + ROLLING;
  const torque = (rows[at + IMPULSE] = contacts.torque[index] as number);
  into.resistsRolling = true;
  rows[PER_CONTACT * place + ROLLING_LIMIT] = contacts.rollingLimit[index] as number;
  rows[at + PREVIOUS] = 0;
  rows[at + WANTED] =
    (contacts.wallSpin[index] as number) + (spin[b] as number) - (spin[a] as number);
  rows[at + MASS] = 1 / (perA / (radius[a] as number) + perB / (radius[b] as number));
  (balls[PER_BALL * a + RIM] as number) += torque * perA;
  (balls[PER_BALL * b + RIM] as number) -= torque * perB;
}

/** Gives the balls their new velocities, and the contacts their impulses to remember. */
export function store(rows: Rows, island: Island, members: Members, contacts: Contacts): void {
  const { vx, vy, spin, radius } = members;
  for (const slot of island.slots) {
    const row = PER_BALL * slot;
    (vx[slot] as number) += rows.balls[row + DVX] as number;
    (vy[slot] as number) += rows.balls[row + DVY] as number;
    (spin[slot] as number) += (rows.balls[row + RIM] as number) / (radius[slot] as number);
  }
  for (let place = 0; place < rows.count; place++) {
    const index = island.contacts[place] as number;
    const at = PER_CONTACT * place + IMPULSE;
    contacts.push[index] = rows.contacts[at + NORMAL] as number;
    contacts.drag[index] = rows.contacts[at + TANGENT] as number;
    contacts.torque[index] = rows.contacts[at + ROLLING] as number;
  }
}
