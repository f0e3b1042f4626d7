import { vec } from '@carom/core';
import type { Glyph } from '../../drawing/glyph.ts';
import { IMPACT_SECONDS } from '../playback/traces.ts';
import type { WorldFrame } from '../types.ts';
import { ballGlyphs } from './balls.ts';
import { CROWD } from './look.ts';
import { lookOf, type Painting } from './painting.ts';

const FADES = [0.12, 0.25, 0.42, 0.65];

function trailGlyphs({ world, trails }: WorldFrame, painting: Painting): Glyph[] {
  return trails.flatMap((trail, index) => {
    const points = [...trail, world.ball(index).center];
    const [, color] = lookOf(world, index, painting);
    const cut = (part: number): number => Math.floor((trail.length * part) / FADES.length);
    return FADES.map((opacity, part): Glyph => {
      return { kind: 'line', points: points.slice(cut(part), cut(part + 1) + 1), color, opacity };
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
    ...(painting.trails ? trailGlyphs(frame, painting) : []),
    ...painting.walls(frame.world),
    ...ballGlyphs(frame, painting, scale),
    ...glyphsInFront(frame, painting),
  ];
}
