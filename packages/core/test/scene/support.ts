import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import type { Scene } from '../../src/index.ts';

export const SEED = { seed: 20_260_101, numRuns: 400 };

export const sampleText = readFileSync(new URL('../cases/scene.json', import.meta.url), 'utf8');
export const sample: Scene = JSON.parse(sampleText);

/** A copy of a scene with one field replaced, or removed if the value is undefined. */
export function withField(path: string, value: unknown, scene: unknown = sample): unknown {
  const copy = structuredClone(scene);
  const keys = path.split('.');
  const last = keys.pop() ?? '';
  const parent = keys.reduce((part, key) => Reflect.get(Object(part), key), copy);
  if (value === undefined) Reflect.deleteProperty(Object(parent), last);
  else Reflect.set(Object(parent), last, value);
  return copy;
}

/** The path of every field in a value. */
export function pathsIn(value: unknown, prefix = ''): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, field]) => [
    prefix + key,
    ...pathsIn(field, `${prefix}${key}.`),
  ]);
}

const number = fc.oneof(
  fc.double({ min: -1e300, max: 1e300, noNaN: true }),
  fc
    .tuple(fc.maxSafeInteger(), fc.nat(60), fc.nat(8))
    .map(([digits, shift, places]) => Math.trunc(digits / 2 ** shift) / 10 ** places),
);
const size = number.map(Math.abs);
const positive = size.filter((value) => value > 0);
const record = <Fields>(fields: { [Key in keyof Fields]: fc.Arbitrary<Fields[Key]> }) =>
  fc.record(fields, { noNullPrototype: true });
const vec = record({ x: number, y: number });
const disc = { center: vec, radius: size };
const arc = { kind: fc.constant('arc' as const), ...disc, startDeg: number, endDeg: number };
const codeUnits = fc.array(fc.nat(0xffff)).map((units) => String.fromCharCode(...units));

export const scenes: fc.Arbitrary<Scene> = fc.record(
  {
    version: fc.constant(1 as const),
    title: fc.oneof(fc.string(), fc.string({ unit: 'grapheme' }), codeUnits),
    view: record({ x: number, y: number, width: positive, height: positive }),
    balls: fc.array(
      fc.oneof(
        record({ ...disc, velocity: vec }),
        record({ ...disc, velocity: vec, mass: positive }),
      ),
      { maxLength: 4 },
    ),
    obstacles: fc.array(
      fc.oneof(
        record({ kind: fc.constant('circle' as const), ...disc }),
        record(arc),
        record({ ...arc, spinDegPerSec: number }),
        record({ kind: fc.constant('segment' as const), start: vec, end: vec }),
      ),
      { maxLength: 4 },
    ),
    gravity: vec,
    restitution: fc.double({ min: 0, max: 1, noNaN: true }),
  },
  { requiredKeys: ['version', 'balls', 'obstacles'], noNullPrototype: true },
);
