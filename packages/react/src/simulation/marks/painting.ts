import type { Scene, SceneBall } from '@carom/core';
import type { Color } from '../../theme/palette.ts';
import type { WorldReading } from '../naive/types.ts';
import { placeOfBall, rosterOf } from '../roster.ts';
import type { WorldFrame } from '../types.ts';
import { ballColor } from './look.ts';
import type { WallPainter } from './wall-painter.ts';

/** What is drawn of a run. */
export interface Painting {
  readonly start: Scene;
  /** Whether a program edits the world. If not, `start` has the newest labels and colours. */
  readonly edited: boolean;
  readonly walls: WallPainter;
  readonly colors: readonly Color[] | undefined;
  /** Whether friction can set a ball turning, so that its spoke shows from the first. */
  readonly grippy: boolean;
  readonly arrowSeconds: number;
  readonly trails: boolean;
  readonly velocities: boolean;
  readonly normals: boolean;
  /** A step shows the normals that it stopped at, whatever the switch says. */
  readonly stepped: WorldFrame['impacts'] | null;
}

/** A ball's looks, and the colour that it is drawn in: its own, or else its turn among the figure's. */
export function lookOf(
  world: WorldReading,
  index: number,
  { start, edited, colors }: Painting,
): [SceneBall, Color] {
  const now = rosterOf(world)[index] ?? world.ball(index);
  const place = placeOfBall(start, now.id, index);
  const ball = (!edited && start.balls[place]) || now;
  return [ball, ball.color ?? ballColor(place, start.balls.length, colors)];
}
