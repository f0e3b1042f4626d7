import { vec, type Scene } from '@carom/core';
import type { Glyph } from '../../drawing/glyph.ts';
import { collectGlyphs } from '../../export/collect-glyphs.ts';
import { Obstacle } from '../../marks/shapes.tsx';
import type { Color } from '../../theme/palette.ts';
import { IMPACT_SECONDS } from '../playback/traces.ts';
import type { WorldFrame } from '../types.ts';
import { ballColor, ballLook, CROWD, shownRadius } from './look.ts';

/** What is drawn of a run. */
export interface Painting {
  readonly start: Scene;
  /** The places in the list of the obstacles that turn. */
  readonly spinning: readonly number[];
  readonly colors: readonly Color[] | undefined;
  readonly arrowSeconds: number;
  readonly trails: boolean;
  readonly velocities: boolean;
  readonly normals: boolean;
  /** A step shows the normals that it stopped at, whatever the switch says. */
  readonly stepped: WorldFrame['impacts'] | null;
}

const FADES = [0.12, 0.25, 0.42, 0.65];

function trailGlyphs({ world, trails }: WorldFrame, { colors }: Painting): Glyph[] {
  return trails.flatMap((trail, index) => {
    const points = [...trail, world.ball(index).center];
    const color = ballColor(index, world.ballCount, colors);
    const cut = (part: number): number => Math.floor((trail.length * part) / FADES.length);
    return FADES.map((opacity, part): Glyph => {
      return { kind: 'line', points: points.slice(cut(part), cut(part + 1) + 1), color, opacity };
    });
  });
}

/** Trails and spinning arcs. */
export function glyphsBehind(frame: WorldFrame, painting: Painting): Glyph[] {
  const arcs = painting.spinning.flatMap((index) =>
    collectGlyphs(Obstacle({ shape: frame.world.obstacle(index) })),
  );
  return [...(painting.trails ? trailGlyphs(frame, painting) : []), ...arcs];
}

/** The balls for a server or paper. A canvas paints the same without these objects. */
export function ballGlyphs(
  { world, escaped }: WorldFrame,
  { colors }: Painting,
  scale: number,
): Glyph[] {
  return world.snapshot().balls.map(({ center, radius }, index) => {
    const pixels = shownRadius(radius * scale, world.ballCount);
    const look = ballLook(pixels, escaped?.has(index) ?? false);
    const color = ballColor(index, world.ballCount, colors);
    // The outline makes a speck large enough, so that a server's guess at the scale does no harm.
    const strokeWidth = Math.max(look.strokeWidth, 2 * (pixels - radius * scale));
    return { kind: 'circle', center, radius, color, ...look, strokeWidth };
  });
}

/** Velocity arrows and contact normals. */
export function glyphsInFront({ world, impacts }: WorldFrame, painting: Painting): Glyph[] {
  const glyphs: Glyph[] = [];
  const arrows = !painting.velocities ? 0 : world.ballCount > CROWD ? 1 : world.ballCount;
  for (let index = 0; index < arrows; index++) {
    const { center: from, velocity } = world.ball(index);
    const to = vec.addScaled(from, velocity, painting.arrowSeconds);
    const color = ballColor(index, world.ballCount, painting.colors);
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
