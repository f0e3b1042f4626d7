import type { Contacts, Equations } from './contacts.ts';
import type { Island } from './island.ts';
import type { Members } from './members.ts';

// The unknowns of an island are impulses: for each contact one along the normal, one along the
// tangent and one against rolling. They start as the last tick's.

function setUp(equations: Equations, index: number, wanted: number, inverseMass: number): void {
  equations.wanted[index] = wanted;
  equations.mass[index] = 1 / inverseMass;
  equations.step[index] = equations.momentum[index] = 0;
}

/** Sets up the equations along the normals, and gives the balls those impulses. */
export function loadNormals(island: Island, members: Members, contacts: Contacts): void {
  const { vx, vy, dvx, dvy, dRim, inverseMass } = members;
  const { first, second, target, normal } = contacts;
  for (const slot of island.slots) dvx[slot] = dvy[slot] = dRim[slot] = 0;
  for (const index of island.contacts) {
    const a = first[index] as number;
    const b = second[index] as number;
    const nx = contacts.nx[index] as number;
    const ny = contacts.ny[index] as number;
    const perA = inverseMass[a] as number;
    const perB = inverseMass[b] as number;
    const parting =
      ((vx[a] as number) - (vx[b] as number)) * nx + ((vy[a] as number) - (vy[b] as number)) * ny;
    setUp(normal, index, (target[index] as number) - parting, perA + perB);
    const push = normal.impulse[index] as number;
    (dvx[a] as number) += push * nx * perA;
    (dvy[a] as number) += push * ny * perA;
    (dvx[b] as number) -= push * nx * perB;
    (dvy[b] as number) -= push * ny * perB;
  }
}

/** Likewise along the tangents. Says whether any contact has friction. */
export function loadTangents(island: Island, members: Members, contacts: Contacts): boolean {
  const { vx, vy, spin, radius, dvx, dvy, dRim, inverseMass, inverseInertia } = members;
  const { first, second, friction, surfaceSpeed, tangent } = contacts;
  let hasAny = false;
  for (const index of island.contacts) {
    if (friction[index] === 0) {
      tangent.impulse[index] = tangent.wanted[index] = 0;
      continue;
    }
    hasAny = true;
    const a = first[index] as number;
    const b = second[index] as number;
    const nx = contacts.nx[index] as number;
    const ny = contacts.ny[index] as number;
    const perA = inverseMass[a] as number;
    const perB = inverseMass[b] as number;
    const turnsA = inverseInertia[a] as number;
    const turnsB = inverseInertia[b] as number;
    const slip =
      ((vy[a] as number) - (vy[b] as number)) * nx -
      ((vx[a] as number) - (vx[b] as number)) * ny -
      (spin[a] as number) * (radius[a] as number) -
      (spin[b] as number) * (radius[b] as number);
    setUp(tangent, index, (surfaceSpeed[index] as number) - slip, perA + perB + turnsA + turnsB);
    const drag = tangent.impulse[index] as number;
    (dvx[a] as number) -= drag * ny * perA;
    (dvy[a] as number) += drag * nx * perA;
    (dvx[b] as number) += drag * ny * perB;
    (dvy[b] as number) -= drag * nx * perB;
    (dRim[a] as number) -= drag * turnsA;
    (dRim[b] as number) -= drag * turnsB;
  }
  return hasAny;
}

/** Likewise against rolling. Says whether any contact resists it. */
export function loadTorques(island: Island, members: Members, contacts: Contacts): boolean {
  const { spin, radius, dRim, inverseInertia } = members;
  const { first, second, rollingLimit, wallSpin, rolling } = contacts;
  let hasAny = false;
  for (const index of island.contacts) {
    if (rollingLimit[index] === 0) {
      rolling.impulse[index] = rolling.wanted[index] = 0;
      continue;
    }
    hasAny = true;
    const a = first[index] as number;
    const b = second[index] as number;
    const perA = (inverseInertia[a] as number) / (radius[a] as number);
    const perB = (inverseInertia[b] as number) / (radius[b] as number);
    const wanted = (wallSpin[index] as number) + (spin[b] as number) - (spin[a] as number);
    setUp(rolling, index, wanted, perA / (radius[a] as number) + perB / (radius[b] as number));
    (dRim[a] as number) += (rolling.impulse[index] as number) * perA;
    (dRim[b] as number) -= (rolling.impulse[index] as number) * perB;
  }
  return hasAny;
}
