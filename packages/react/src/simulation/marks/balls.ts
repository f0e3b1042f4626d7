import { vec, type Vec } from '@carom/core';
import type { Glyph } from '../../drawing/glyph.ts';
import { line, type Path } from '../../drawing/path.ts';
import { needsEdge } from '../../glyphs/scenery.ts';
import type { Color } from '../../theme/palette.ts';
import type { WorldFrame } from '../types.ts';
import { ballLook, shownRadius, type Look } from './look.ts';
import { lookOf, type Painting } from './painting.ts';

/** A spoke that turns with a ball. On one with a label it keeps to the rim. */
function spoke(center: Vec, radius: number, deg: number, labelled: boolean): Path {
  const rim = vec.fromDeg(deg, radius);
  return line(vec.addScaled(center, rim, labelled ? 0.7 : 0), vec.add(center, rim));
}

/** One glyph for all the balls that look alike, then their spokes and labels. */
export function ballGlyphs(
  { world, escaped, throughBalls }: WorldFrame,
  painting: Painting,
  scale: number,
): Glyph[] {
  const [centers, angles, spins] = [world.positions(), world.angles(), world.spins()];
  const least = shownRadius(0, Math.max(world.ballCount, painting.start.balls.length));
  const glyphs: Glyph[] = [];
  const tags: Glyph[] = [];
  const crowds = new Map<Look, Map<Color, number[]>>();
  const spokes = new Map<Color, Path[]>();
  for (let index = 0; index < world.ballCount; index++) {
    const [{ radius, label, color: own, turns }, color] = lookOf(world, index, painting);
    const [x = 0, y = 0] = [centers[2 * index], centers[2 * index + 1]];
    const tunnelled = Boolean(escaped?.has(index) || throughBalls?.has(index));
    const look = ballLook(Math.max(radius * scale, least), tunnelled);
    let alike = crowds.get(look);
    if (!alike) crowds.set(look, (alike = new Map()));
    let discs = alike.get(color);
    if (!discs) {
      alike.set(color, (discs = []));
      glyphs.push({ kind: 'discs', discs, least, color, edged: needsEdge(own), ...look });
    }
    discs.push(x, y, radius);
    if (label) tags.push({ kind: 'tag', at: { x, y }, radius, text: label });

    const angle = angles[index] ?? 0;
    // From above, a spoke shows only side spin, and would be a false sign of a ball that rolls.
    const shown = spins[index] || (!painting.start.table && (painting.grippy || angle));
    if (!shown || turns === false || look.strokeWidth === 0) continue;
    let paths = spokes.get(color);
    if (!paths) spokes.set(color, (paths = []));
    paths.push(spoke({ x, y }, radius, angle, Boolean(label)));
  }
  for (const [color, paths] of spokes)
    glyphs.push({ kind: 'paths', paths, color, strokeWidth: 1.5 });
  return [...glyphs, ...tags];
}
