import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { type Field, leastVersion, type Scene, SCENE_FIELDS } from '../../src/index.ts';

export const SEED = { seed: 20_260_101, numRuns: 400 };

export const sampleText = readFileSync(new URL('../cases/scene.json', import.meta.url), 'utf8');
export const sample: Scene = JSON.parse(sampleText);

export const fixture = (name: string) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
/** Such as "v1/empty". Each has a `.json` and a `.link`. */
export const FIXTURES = readdirSync(new URL('fixtures', import.meta.url), {
  recursive: true,
  encoding: 'utf8',
})
  .filter((file) => file.endsWith('.json'))
  .map((file) => file.replaceAll('\\', '/').replace('.json', ''));
/** The fixtures whose values can be nudged. Between them they hold every key. */
export const plainFixtures: Scene[] = FIXTURES.filter((name) => !name.endsWith('hard-values')).map(
  (name) => JSON.parse(fixture(`${name}.json`)),
);
export const richText = fixture('v2/every-field.json');
/** A scene with every key that version 2 began with. */
export const rich: Scene = JSON.parse(richText);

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

/** Every key and kind under a field, with its entry. */
export function entriesIn(field: Field): [string, Field][] {
  if (field.type === 'list') return entriesIn(field.item);
  const children =
    field.type === 'kinds' ? field.kinds : field.type === 'record' ? field.fields : {};
  return Object.entries<Field>(children).flatMap((entry) => [entry, ...entriesIn(entry[1])]);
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

/** Scenes of the keys of version 1. */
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

const awkward = fc.constantFrom(
  '1',
  'true',
  '__proto__',
  ' a ',
  '“',
  '”, b: ',
  "'",
  '：',
  '\\',
  '//',
);
const text = fc.oneof(fc.string(), awkward, codeUnits);
const json = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(fc.constantFrom(null, true, false), number, text),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.array(fc.tuple(text, tie('value')), { maxLength: 3 }).map(Object.fromEntries),
  ),
})).value;
const TEXTS = {
  id: fc.uuid(),
  color: fc.constantFrom('red', 'RebeccaPurple', '#AbC', '#11223344', 'hsl(120deg 50% 50% / .5)'),
  path: fc.constantFrom('M0 0h10v10z', 'm1,2 a5 5 0 0 1 10 0'),
};

function valuesOf(field: Field): fc.Arbitrary<unknown> {
  switch (field.type) {
    case 'number':
      if (field.max !== undefined)
        return fc.double({ min: field.min, max: field.max, noNaN: true });
      return field.above === 0 ? positive : field.min === 0 ? size : number;
    case 'text':
      return field.format ? TEXTS[field.format] : text;
    case 'choice':
      return fc.constantFrom(...field.choices);
    case 'flag':
      return field.or ? fc.oneof(fc.boolean(), valuesOf(field.or)) : fc.boolean();
    case 'kinds':
      return fc.oneof(...Object.values(field.kinds).map(valuesOf));
    case 'list':
      return fc.array(valuesOf(field.item), { minLength: field.minItems ?? 0, maxLength: 3 });
    case 'json':
      return json;
    case 'record': {
      if (field.format === 'direction') return record({ x: positive, y: number });
      const entries = Object.entries(field.fields);
      return fc.record(Object.fromEntries(entries.map(([key, child]) => [key, valuesOf(child)])), {
        requiredKeys: entries.filter(([, { tag }]) => tag === undefined).map(([key]) => key),
        noNullPrototype: true,
      });
    }
  }
}

/** Scenes of any keys in the table, so that a new field is tested with no new test. */
export const richScenes = (valuesOf(SCENE_FIELDS) as fc.Arbitrary<Scene>).map((scene) => ({
  ...scene,
  version: leastVersion(scene),
}));
