import { isOutline, outlineBounds, overlap, sweep, vec } from '@carom/core';
import type { Ball, Candidate, Explanation, Vec } from '@carom/core';
import type { Target } from './targets.ts';

// Most telling first.
const REASONS = ['graze', 'leaving', 'beyond', 'gap', 'wide', 'parallel', 'behind'] as const;

/** Why a whole obstacle is missed. */
export interface Miss {
  readonly index: number;
  readonly reason: (typeof REASONS)[number];
  /** Smaller is nearer to a hit, among misses for the same reason. */
  readonly margin: number;
}

/** How many moves take the ball past all of an outline, whose candidates speak for one piece alone. */
function movesToPass(ball: Ball, motion: Vec, shape: Target): number {
  if (!isOutline(shape)) return 0;
  const { x, y, width, height } = outlineBounds(shape);
  const moves =
    (vec.distance(ball.center, { x, y }) + width + height + ball.radius) / vec.length(motion);
  return Number.isFinite(moves) ? moves : 0;
}

/**
 * A candidate that is out of range was never tested for being on the shape, so its reason cannot
 * speak for the obstacle. The solver is asked again, with the move drawn out.
 */
function reasonFor(
  ball: Ball,
  motion: Vec,
  shape: Target,
  candidates: readonly Candidate[],
): [Miss['reason'], number?] {
  const touches = (center: Vec): boolean =>
    overlap({ center, radius: ball.radius + vec.length(motion) * 1e-9 }, shape).length > 0;
  const grazed = candidates.some(
    ({ reason, place }) =>
      reason === 'graze' && place && place.t >= 0 && place.t <= 1 && touches(place.center),
  );
  if (grazed) return ['graze'];
  const parallel = candidates.some(({ reason }) => reason === 'parallel');
  if (touches(ball.center)) return [parallel ? 'parallel' : 'leaving'];

  const far =
    2 *
    Math.max(
      1,
      movesToPass(ball, motion, shape),
      ...candidates.map(({ place }) => Math.abs(place?.t ?? 0)),
    );
  const ahead = sweep(ball, vec.scale(motion, far), shape);
  if (ahead) return ['beyond', ahead.t * far];
  if (
    shape.kind === 'arc' &&
    candidates.some(({ reason, place }) => reason === 'off-shape' && place)
  )
    return ['gap'];
  if (sweep(ball, vec.scale(motion, -far), shape)) return ['behind'];
  return [parallel ? 'parallel' : 'wide'];
}

// The status, the marks and the list of candidates all ask.
const ranked = /* @__PURE__ */ new WeakMap<Explanation, readonly Miss[]>();

/** Why each obstacle that is explained is missed by a ball that moves and hits none, the nearest miss first. */
export function rankMisses(
  ball: Ball,
  motion: Vec,
  obstacles: readonly Target[],
  explanation: Explanation,
): readonly Miss[] {
  const known = ranked.get(explanation);
  if (known) return known;
  const own: { candidates: Candidate[]; clearance: number }[] = [];
  for (const { kind, index, values, feature } of explanation.steps) {
    if (index === null) continue;
    const entry = (own[index] ??= { candidates: [], clearance: Infinity });
    if (kind === 'tip' || (kind === 'compare' && feature === 'outer'))
      entry.clearance = Math.min(entry.clearance, values.vn - values.reach);
  }
  for (const candidate of explanation.candidates) own[candidate.index]?.candidates.push(candidate);
  const misses = obstacles.flatMap((shape, index): Miss[] => {
    const entry = own[index];
    if (!entry) return [];
    const [reason, margin = entry.clearance] = reasonFor(ball, motion, shape, entry.candidates);
    return [{ index, reason, margin }];
  });
  misses.sort(
    (a, b) => REASONS.indexOf(a.reason) - REASONS.indexOf(b.reason) || a.margin - b.margin,
  );
  ranked.set(explanation, misses);
  return misses;
}
