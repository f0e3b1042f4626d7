import { sweep, type Scene } from '@carom/core';
import { faultInOutlineSweep, outlineSweep } from '../support/judge-outline.ts';
import { faultInSweep, type SweepCase } from '../support/judge-sweep.ts';
import { faultInCooling, faultInWorld, inPen } from '../support/judge-world.ts';
import { randomMachine } from '../support/machines.ts';
import { faultInPile, randomPile } from '../support/piles.ts';
import { latticeSweep, randomSweep, seeded } from '../support/random.ts';
import { gas, randomWorld } from '../support/worlds.ts';
import { shrink } from './shrink.ts';

const share = Number(process.argv[3] ?? 1);
if (!(share > 0 && share < Infinity)) {
  throw new Error(`The share must be a number above 0, but is "${process.argv[3]}"`);
}
const SWEEPS = Math.ceil(share * 1_000_000);
const OUTLINES = Math.ceil(share * 30_000);
const WORLDS = Math.ceil(share * 1000);
const MACHINES = Math.ceil(share * 1000);
const GASES = Math.ceil(share * 9);
const PILES = Math.ceil(share * 40);
const FRAMES = 30;

const firstSeed = Number(process.argv[2] ?? 0);
if (!Number.isSafeInteger(firstSeed)) {
  throw new Error(`The first seed must be a whole number, but is "${process.argv[2]}"`);
}
let failures = 0;

function check<T>(seed: number, one: T, faultOf: (one: T) => string | null, keep?: string[]) {
  const fault = faultOf(one);
  if (!fault) return;
  failures++;
  console.log(`Seed ${seed}: ${fault}\n${JSON.stringify(shrink(one, faultOf, keep))}`);
}

const judge = (one: SweepCase) => faultInSweep(one, sweep(one.ball, one.motion, one.obstacles));
for (let done = 1; done <= SWEEPS; done++) {
  const generate = done % 4 === 0 ? latticeSweep : randomSweep;
  check(firstSeed + done, generate(seeded(firstSeed + done)), judge);
  if (done % 200_000 === 0) console.log(`${done} sweeps`);
}

for (let done = 1; done <= OUTLINES; done++) {
  // Shrinking could leave a polygon with too few points.
  check(firstSeed + done, outlineSweep(seeded(firstSeed + done)), faultInOutlineSweep, ['points']);
  if (done % 10_000 === 0) console.log(`${done} sweeps against outlines`);
}

for (let done = 1; done <= WORLDS; done++) {
  const { scene, holds } = randomWorld(seeded(firstSeed + done));
  // With a wall of its pen gone, any ball would escape.
  check(firstSeed + done, scene, (one: Scene) => faultInWorld(one, holds, FRAMES), ['obstacles']);
  if (done % 200 === 0) console.log(`${done} worlds`);
}

for (let done = 1; done <= MACHINES; done++) {
  const scene = randomMachine(seeded(firstSeed + done));
  check(firstSeed + done, scene, (one: Scene) => faultInWorld(one, inPen, FRAMES), ['points']);
  if (done % 200 === 0) console.log(`${done} machines`);
}

for (let done = 1; done <= GASES; done++) {
  const restitution = [0.7, 0, 0.3][done % 3];
  // Too slow to shrink, and chaotic, so that no smaller gas would fail alike.
  const fault = faultInCooling(gas(20, 0.4, seeded(firstSeed + done), { restitution }));
  if (fault) failures++;
  console.log(fault ? `Seed ${firstSeed + done}: ${fault}` : `${done} cooling gases`);
}

for (let done = 1; done <= PILES; done++) {
  const count = done % 10 === 0 ? 1000 : done % 2 === 0 ? 300 : 100;
  const fault = faultInPile(randomPile(count, seeded(firstSeed + done)));
  if (fault) failures++;
  console.log(fault ? `Seed ${firstSeed + done}: ${fault}` : `${done} piles`);
}

console.log(
  `${SWEEPS + OUTLINES + WORLDS + MACHINES + GASES + PILES - failures} passed, ${failures} failed`,
);
process.exitCode = failures > 0 ? 1 : 0;
