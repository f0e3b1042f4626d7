import { sweep, type Scene } from '@carom/core';
import { faultInOutlineSweep, outlineSweep } from '../support/judge-outline.ts';
import { faultInSweep, type SweepCase } from '../support/judge-sweep.ts';
import { faultInWorld, inPen } from '../support/judge-world.ts';
import { randomMachine } from '../support/machines.ts';
import { latticeSweep, randomSweep, seeded } from '../support/random.ts';
import { randomWorld } from '../support/worlds.ts';
import { shrink } from './shrink.ts';

const SWEEPS = 1_000_000;
const OUTLINES = 30_000;
const WORLDS = 1000;
const MACHINES = 1000;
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

console.log(`${SWEEPS + OUTLINES + WORLDS + MACHINES - failures} passed, ${failures} failed`);
process.exitCode = failures > 0 ? 1 : 0;
