import { sweep, vec } from '@carom/core';
import type { Stage } from '../stages.ts';
import { type Case, type Question, solve } from './case.ts';
import { bow, disc, shots, wall } from './exact.ts';
import { isClearCut, poolFor } from './pool.ts';

/** Cases that turn on one idea, the simplest first. */
export interface Family {
  readonly name: FamilyName;
  readonly cases: readonly Case[];
}

/** Either a test that picks ordinary cases from the pool, or the cases themselves. */
type Recipe = ((one: Case) => boolean) | readonly Question[];

const FAMILY_SIZE = 24;
const FAR = 2 ** 33;

const misses = ({ hit, startsSunk }: Case): boolean => !hit && !startsSunk;
const hits = ({ hit, startsSunk }: Case, ...features: string[]): boolean =>
  !startsSunk && hit !== null && features.includes(hit.contacts[0].feature);
const hitsIfScaled = ({ ball, v, shape }: Case, by: number): boolean =>
  sweep(ball, vec.scale(v, by), shape) !== null;

const wide = (one: Case): boolean =>
  misses(one) && !hitsIfScaled(one, 20) && !hitsIfScaled(one, -20);
const short = (one: Case): boolean => misses(one) && hitsIfScaled(one, 2);
const behind = (one: Case): boolean => misses(one) && hitsIfScaled(one, -1);
const sinking = ({ hit, startsSunk }: Case): boolean => startsSunk && hit?.t === 0;
const leaving = ({ hit, startsSunk }: Case): boolean => startsSunk && !hit;

function isHeadOn({ hit, v }: Case): boolean {
  return hit !== null && Math.abs(vec.cross(hit.contacts[0].normal, v)) < 1e-9;
}

function isFromLeft({ hit, shape }: Case): boolean {
  if (!hit || shape.kind !== 'segment') return false;
  return vec.dot(hit.contacts[0].normal, vec.leftNormal(vec.sub(shape.end, shape.start))) > 0;
}

/** Whether the ball would hit the whole line or circle of which the shape is a part. */
function hitsWhole({ ball, v, shape }: Case): boolean {
  const whole =
    shape.kind === 'segment'
      ? {
          ...shape,
          start: vec.lerp(shape.start, shape.end, -20),
          end: vec.lerp(shape.start, shape.end, 20),
        }
      : { ...shape, startDeg: 0, endDeg: 360 };
  return sweep(ball, v, whole) !== null;
}

const wraps = ({ shape }: Case): boolean => shape.kind === 'arc' && shape.endDeg < shape.startDeg;
const startsWithin = ({ ball, shape }: Case): boolean =>
  shape.kind === 'arc' && vec.distance(ball.center, shape.center) < shape.radius;

// In the order in which a learner should meet them.
const RECIPES = {
  circle: {
    headOn: (one) => hits(one, 'outer') && isHeadOn(one),
    offCentre: (one) => hits(one, 'outer') && !isHeadOn(one),
    wide,
    short,
    behind,
    point: shots(disc(0), [-80, 0, 128], [-80, 10, 128], [-80, 20, 128]),
    frameEdge: shots(disc(32), [-112, 0, 64], [-48, 0, 128]),
    graze: shots(disc(32), [-64, -48, 128], [-64, 48, 128]),
    sinking,
    leaving,
    still: shots(disc(32), [-80, 0, 0], [-40, 0, 0]),
    far: shots(disc(32), [80 - FAR, -20, FAR], [80 - FAR, 44, FAR], [80 - FAR, 52, FAR]),
  },
  segment: {
    side: (one) => hits(one, 'side') && isFromLeft(one),
    otherSide: (one) => hits(one, 'side') && !isFromLeft(one),
    outOfReach: (one) => short(one) || behind(one),
    pastTheEnd: (one) => misses(one) && hitsWhole(one),
    ends: (one) => hits(one, 'start', 'end'),
    parallel: shots(wall(40, 0), [-64, -40, 128], [-64, -16, 128], [-80, 0, 128]),
    frameEdge: shots(wall(0, 64), [-80, 0, 64], [-16, 0, 64]),
    sinking,
    leaving,
    greedyEnd: shots(wall(40, 0), [-10, -10, 64], [10, -10, -64]),
    still: shots(wall(0, 64), [-60, 0, 0], [-10, 0, 0]),
    noLength: shots(wall(0, 0), [-80, 0, 128], [-80, 10, 128], [-80, 20, 128]),
  },
  arc: {
    outside: (one) => hits(one, 'outer') && !wraps(one),
    inside: (one) => hits(one, 'inner') && !wraps(one) && startsWithin(one),
    outOfReach: (one) => (short(one) || behind(one)) && !hitsWhole(one),
    gap: (one) => misses(one) && !wraps(one) && hitsWhole(one),
    mouth: (one) => hits(one, 'inner') && !wraps(one) && !startsWithin(one),
    ends: (one) => hits(one, 'start', 'end') && !wraps(one),
    wrap: (one) => wraps(one) && (hits(one, 'outer', 'inner') || (misses(one) && hitsWhole(one))),
    ring: shots(bow(56, 0, 360), [-84, 20, 128], [0, 10, 64], [-16, 0, 32]),
    frameEdge: shots(bow(56, 270, 180), [-24, 0, 64], [40, 0, 32]),
    bigBall: shots(bow(8, 270, 180), [-64, 0, 128], [-64, 30, 128], [-2, 0, -64]),
    tangent: shots(bow(56, 0, 180), [0, 40, 64]),
    still: shots(bow(56, 270, 180), [0, 0, 0], [50, 0, 0]),
  },
} satisfies Record<Stage, Record<string, Recipe>>;

export type FamilyName = { [Each in Stage]: keyof (typeof RECIPES)[Each] }[Stage];

function casesOf(recipe: Recipe, pool: readonly Case[]): Case[] {
  if (typeof recipe !== 'function') return recipe.map(solve);
  const fitting = pool.filter(recipe);
  // From the whole range, plain to awkward, and not only its plain end.
  const stride = Math.max(1, Math.floor(fitting.length / (2 * FAMILY_SIZE)));
  const chosen = fitting.filter((one, index) => index % stride === 0 && isClearCut(one));
  const step = Math.max(1, chosen.length / FAMILY_SIZE);
  return chosen.filter((_, index) => index % step < 1);
}

const made = new Map<Stage, readonly Family[]>();

function familyNames(stage: Stage): FamilyName[] {
  return Object.keys(RECIPES[stage]).filter((name): name is FamilyName => name in RECIPES[stage]);
}

/** A stage's cases, with the solver's answers. They are the same on every visit. */
export function familiesOf(stage: Stage): readonly Family[] {
  const known = made.get(stage);
  if (known) return known;
  const pool = poolFor(stage);
  const recipes: Partial<Record<FamilyName, Recipe>> = RECIPES[stage];
  const families = familyNames(stage).map((name) => ({
    name,
    cases: casesOf(recipes[name] ?? [], pool),
  }));
  made.set(stage, families);
  return families;
}
