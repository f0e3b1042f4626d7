import { vec, type Vec } from '@carom/core';
import type { Glyph } from '../../drawing/glyph.ts';
import { IMPACT_SECONDS, type TrailPoint } from '../playback/traces.ts';
import type { WorldFrame } from '../types.ts';
import { ballGlyphs } from './balls.ts';
import { CROWD } from './look.ts';
import { lookOf, type Painting } from './painting.ts';

const FADES = [0.12, 0.25, 0.42, 0.65];
const MOST_PIECES = 16;

/** The line from one point of a trail to the next: a parabola, in pieces that stray a quarter of a pixel. */
function bent(from: TrailPoint, to: TrailPoint, scale: number): Vec | Vec[] {
  if (!from.velocity) return to;
  const ahead = vec.addScaled(from, from.velocity, to.time - from.time);
  const count = Math.min(MOST_PIECES, Math.ceil(Math.sqrt(vec.distance(ahead, to) * scale)));
  if (!(count > 1)) return to;
  return Array.from({ length: count }, (_, index) => {
    const share = (index + 1) / count;
    return vec.addScaled(vec.lerp(from, ahead, share), vec.sub(to, ahead), share * share);
  });
}

function trailGlyphs(
  { world, trails, escaped }: WorldFrame,
  painting: Painting,
  scale: number,
): Glyph[] {
  return trails.flatMap((trail, index) => {
    const marks = [...trail, { ...world.ball(index).center, time: world.time }];
    const [, color] = lookOf(world, index, painting);
    const cut = (part: number): number => Math.floor((trail.length * part) / FADES.length);
    return FADES.map((opacity, part): Glyph => {
      const points = marks.slice(cut(part), cut(part + 1) + 1).flatMap((mark, at, stretch) => {
        const last = stretch[at - 1];
        // A ball that is tested once a frame does jump in straight lines.
        return last && !escaped ? bent(last, mark, scale) : mark;
      });
      return { kind: 'line', points, color, opacity };
    });
  });
}

/** Velocity arrows and contact normals. */
function glyphsInFront({ world, impacts }: WorldFrame, painting: Painting): Glyph[] {
  const glyphs: Glyph[] = [];
  const arrows = !painting.velocities ? 0 : world.ballCount > CROWD ? 1 : world.ballCount;
  for (let index = 0; index < arrows; index++) {
    const { center: from, velocity } = world.ball(index);
    const to = vec.addScaled(from, velocity, painting.arrowSeconds);
    const [, color] = lookOf(world, index, painting);
    glyphs.push({ kind: 'arrow', from, to, color, strokeWidth: arrows > 30 ? 1 : 1.5 });
  }
  const shown = new Set([...(painting.normals ? impacts : []), ...(painting.stepped ?? [])]);
  for (const { time, point: at, normal } of shown) {
    const opacity = 1 - (world.time - time) / IMPACT_SECONDS;
    if (opacity <= 0) continue;
    glyphs.push(
      { kind: 'direction', at, direction: normal, opacity },
      { kind: 'point', symbol: 'dot', at, opacity },
    );
  }
  return glyphs;
}

/** All that moves, at the moment of `frame`, for a view of `scale` pixels to a unit. */
export function worldGlyphs(frame: WorldFrame, painting: Painting, scale: number): Glyph[] {
  return [
    ...(painting.trails ? trailGlyphs(frame, painting, scale) : []),
    ...painting.walls(frame.world),
    ...ballGlyphs(frame, painting, scale),
    ...glyphsInFront(frame, painting),
  ];
}
