import { vec, type Scene } from '@carom/core';
import type { Glyph } from '../../drawing/glyph.ts';
import { needsEdge, obstacleGlyphs } from '../../glyphs/scenery.ts';
import type { Color } from '../../theme/palette.ts';
import { IMPACT_SECONDS } from '../playback/traces.ts';
import type { WorldFrame } from '../types.ts';
import { ballColor, ballLook, CROWD, shownRadius, type Look } from './look.ts';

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

/** A ball's own colour, or else its turn among the figure's. */
function colorOf(index: number, { start: { balls }, colors }: Painting): Color {
  return balls[index]?.color ?? ballColor(index, balls.length, colors);
}

function trailGlyphs({ world, trails }: WorldFrame, painting: Painting): Glyph[] {
  return trails.flatMap((trail, index) => {
    const points = [...trail, world.ball(index).center];
    const color = colorOf(index, painting);
    const cut = (part: number): number => Math.floor((trail.length * part) / FADES.length);
    return FADES.map((opacity, part): Glyph => {
      return { kind: 'line', points: points.slice(cut(part), cut(part + 1) + 1), color, opacity };
    });
  });
}

/** Trails and spinning arcs. */
function glyphsBehind(frame: WorldFrame, painting: Painting): Glyph[] {
  const arcs = painting.spinning.flatMap((index) =>
    obstacleGlyphs({ shape: frame.world.obstacle(index) }),
  );
  return [...(painting.trails ? trailGlyphs(frame, painting) : []), ...arcs];
}

/** One glyph for all the balls that look alike, and their labels. */
function ballGlyphs({ world, escaped }: WorldFrame, painting: Painting, scale: number): Glyph[] {
  const { balls } = painting.start;
  const centers = new Float64Array(2 * balls.length);
  world.positions(centers);
  const least = shownRadius(0, balls.length);
  const glyphs: Glyph[] = [];
  const crowds = new Map<Look, Map<Color, number[]>>();
  balls.forEach(({ radius, label, color: own }, index) => {
    const [x = 0, y = 0] = [centers[2 * index], centers[2 * index + 1]];
    const look = ballLook(Math.max(radius * scale, least), escaped?.has(index) ?? false);
    const color = colorOf(index, painting);
    let alike = crowds.get(look);
    if (!alike) crowds.set(look, (alike = new Map()));
    let discs = alike.get(color);
    if (!discs) {
      alike.set(color, (discs = []));
      glyphs.push({ kind: 'discs', discs, least, color, edged: needsEdge(own), ...look });
    }
    discs.push(x, y, radius);
    if (label) glyphs.push({ kind: 'tag', at: { x, y }, radius, text: label });
  });
  return glyphs;
}

/** Velocity arrows and contact normals. */
function glyphsInFront({ world, impacts }: WorldFrame, painting: Painting): Glyph[] {
  const glyphs: Glyph[] = [];
  const arrows = !painting.velocities ? 0 : world.ballCount > CROWD ? 1 : world.ballCount;
  for (let index = 0; index < arrows; index++) {
    const { center: from, velocity } = world.ball(index);
    const to = vec.addScaled(from, velocity, painting.arrowSeconds);
    const color = colorOf(index, painting);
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
    ...glyphsBehind(frame, painting),
    ...ballGlyphs(frame, painting, scale),
    ...glyphsInFront(frame, painting),
  ];
}
