import { vec, type Vec } from '@carom/core';
import type { Glyph } from '../../drawing/glyph.ts';
import { worldGlyphs } from '../../simulation/marks/glyphs.ts';
import type { Painting } from '../../simulation/marks/painting.ts';
import { poseGlyph } from '../../simulation/marks/pose-glyph.ts';
import { sceneryOf } from '../../simulation/marks/scenery.ts';
import type { WorldFrame } from '../../simulation/types.ts';
import type { Bench } from '../bench.ts';
import type { Log } from '../measure/log.ts';
import { meterMarks, wallMarks } from './glyphs.ts';

/** Gives all the glyphs of a moment. */
export type Painter = (frame: WorldFrame, log: Log, stepped?: Painting['stepped']) => Glyph[];

/** Seconds over which the frame's own velocity is taken. */
const MOMENT = 1e-4;

/** The trails as they are seen from a frame that has since moved on to `shift`. */
function trailsFrom({ trails }: WorldFrame, log: Log, shift: Vec): WorldFrame['trails'] {
  return trails.map((trail) =>
    trail.map(({ time, velocity, ...point }) => {
      const then = log.shiftAt(time);
      const drift = vec.scale(vec.sub(log.shiftAt(time + MOMENT), then), 1 / MOMENT);
      return {
        time,
        velocity: velocity && vec.sub(velocity, drift),
        ...vec.add(point, vec.sub(shift, then)),
      };
    }),
  );
}

/** The whole picture, world and laboratory: for exports, and for the frame of the centre of mass. */
export function painterOf(bench: Bench, scale: number): Painter {
  const { show, colors, arrowSeconds } = bench.setup;
  const { trails = false, velocities = false, normals = false, pieces } = show;
  const { fixed, ...scenery } = sceneryOf(bench.scene, false, { scale, pieces });
  const looks = {
    ...scenery,
    colors,
    trails,
    velocities,
    normals,
    arrowSeconds: arrowSeconds ?? scenery.arrowSeconds,
  };

  return (frame, log, stepped = null) => {
    const { world } = frame;
    const { meter } = log;
    const drift = meter.driftOf(world);
    const seen = meter.centered ? { ...frame, trails: trailsFrom(frame, log, drift.shift) } : frame;
    const glyphs = [
      ...fixed,
      ...worldGlyphs(seen, { ...looks, stepped }, scale),
      ...wallMarks(bench, log, world),
    ];
    const pose = { pivot: { x: 0, y: 0 }, shift: vec.scale(drift.shift, -1), turnDeg: 0 };
    // Every arrow of a run is a velocity.
    const carried = (glyph: Glyph): Glyph =>
      glyph.kind === 'arrow'
        ? {
            ...glyph,
            from: vec.add(glyph.from, pose.shift),
            to: vec.addScaled(vec.add(glyph.to, pose.shift), drift.velocity, -looks.arrowSeconds),
          }
        : poseGlyph(glyph, pose);
    return [
      ...(meter.centered ? glyphs.map(carried) : glyphs),
      ...meterMarks(bench, log, world, scale),
    ];
  };
}
