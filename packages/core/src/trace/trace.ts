import {
  isBall,
  isVec,
  checkBall,
  checkVec,
  checkCount,
  checkFraction,
  checkObject,
  checkPositive,
} from '../input/checks.ts';
import { refuse } from '../input/error.ts';
import { ONE_MOMENT } from '../math/touch.ts';
import { length, scale } from '../math/vec.ts';
import { terrainOf } from '../sweep/terrain.ts';
import type { AnyObstacles, Ball, Hit, Leg, Trace, TraceOptions, Vec } from '../types.ts';
import { glide } from './glide.ts';
import { rebound } from './rebound.ts';
import { findSlide, type Slide } from './slide.ts';
import { travelRound, travelStraight, type Travel } from './travel.ts';
import { wallsAt } from './walls.ts';

/** Every hit is kept, so their number has to fit in memory. */
const MOST_HITS = 1_000_000;
/** Gliding along an outline makes no hits, so round a loop only this ends it. */
const MOST_GLIDES = 250_000;
/** A ball that is hit this many times in a row without moving has no way out. */
const WEDGED_AFTER = 4;

function readOptions(options: TraceOptions): Required<TraceOptions> {
  checkObject(options, 'options');
  const { restitution = 1, maxHits = 64 } = options;
  checkFraction(restitution, 'restitution');
  checkCount(maxHits, 'maxHits');
  if (maxHits > MOST_HITS) refuse('out-of-range', 'maxHits', maxHits, `${MOST_HITS} at most`);
  return { restitution, maxHits };
}

/**
 * Follows one move through its bounces. Contacts made at once are resolved together, restitution 0
 * slides, and a ball on the tangent of an arc's inside follows the curve, as one hit. Along
 * an outline it does so with no hit at all.
 */
export function trace(
  ball: Ball,
  motion: Vec,
  obstacles: AnyObstacles,
  options: TraceOptions = {},
): Trace {
  if (!isBall(ball)) checkBall(ball, 'ball');
  if (!isVec(motion)) checkVec(motion, 'motion');
  const terrain = terrainOf(obstacles);
  // A ray that has reached a thin wall is on neither side of it.
  checkPositive(ball.radius, 'ball.radius');
  const { restitution, maxHits } = readOptions(options);

  const { radius } = ball;
  const hits: Hit[] = [];
  const legs: Leg[] = [];
  let center: Vec = { x: ball.center.x, y: ball.center.y };
  let velocity = scale(motion, 1);
  let timeLeft = 1;
  let slide: Slide | null = null;
  let hitsInPlace = 0;
  let glides = 0;

  while (timeLeft > 0 && hits.length < maxHits && glides < MOST_GLIDES) {
    const travel: Travel = slide
      ? travelRound({ center, radius }, velocity, timeLeft, terrain, slide)
      : travelStraight({ center, radius }, velocity, timeLeft, terrain);
    const { contacts, around, took } = travel;
    const fromT = legs.at(-1)?.toT ?? 0;
    const t = took === timeLeft ? 1 : Math.min(1, fromT + took);
    if (took > 0) {
      legs.push({ from: center, to: travel.center, fromT, toT: t, ...(around && { around }) });
    }
    hitsInPlace = took * length(velocity) <= ONE_MOMENT * radius ? hitsInPlace + 1 : 0;
    ({ center, velocity } = travel);
    timeLeft -= took;
    slide = null;
    if (!contacts) continue;

    const hit: Hit = { t, center, contacts };
    const walls = wallsAt(hit, radius, terrain);
    const normals = walls.map((wall) => wall.normal);
    const isWedged = hitsInPlace >= WEDGED_AFTER;
    const onward: Vec | null = isWedged ? null : glide(hit, radius, velocity, normals, terrain);
    if (onward) glides++;
    else hits.push(hit);
    velocity = onward ?? (isWedged ? { x: 0, y: 0 } : rebound(velocity, normals, restitution));
    slide = findSlide(walls, { center, radius }, velocity, terrain);
  }
  return { hits, center, remaining: scale(velocity, timeLeft), motion: velocity, legs };
}
