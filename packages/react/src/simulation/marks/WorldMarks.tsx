'use client';

import { vec, type Scene } from '@carom/core';
import { useEffect, useMemo, type ReactElement } from 'react';
import { boundsOf, viewAround } from '../../drawing/fit.ts';
import type { Glyph } from '../../drawing/glyph.ts';
import { createView } from '../../drawing/view.ts';
import { noteGlyphs, obstacleGlyphs } from '../../glyphs/scenery.ts';
import { usePicture } from '../../picture/context.ts';
import { Ink } from '../../picture/Ink.tsx';
import { MovingInk } from '../../picture/MovingInk.tsx';
import { drawnStill } from '../../picture/still-children.ts';
import type { Color } from '../../theme/palette.ts';
import { ballBounds, sceneBounds, spins, union } from '../bounds.ts';
import type { WorldState } from '../types.ts';
import { arrowSecondsFor } from './arrow-scale.ts';
import { worldGlyphs, type Painting } from './glyphs.ts';

/** The props of `WorldMarks`. */
export interface WorldMarksProps {
  /** From `useWorld`. */
  readonly world: WorldState;
  readonly trails?: boolean;
  readonly velocities?: boolean;
  /** Shows the normal of each impact for a moment. */
  readonly normals?: boolean;
  /** The balls take these in turn. */
  readonly colors?: readonly Color[];
  /** The seconds of travel that a velocity arrow shows. By default it suits the scene. */
  readonly arrowSeconds?: number;
}

/** Unseen, it makes a figure with no `view` fit the start and its first second, and then hold still. */
function room(scene: Scene): Glyph[] {
  if (scene.balls.length + scene.obstacles.length === 0) return [];
  const seconds = scene.obstacles.length === 0 ? 1 : arrowSecondsFor(scene);
  const ahead = scene.balls.map(({ center, velocity, radius }) =>
    ballBounds({ center: vec.addScaled(center, velocity, seconds), radius }),
  );
  const { x, y, width, height } = union([sceneBounds(scene), ...ahead]);
  const points = [
    { x, y },
    { x: x + width, y: y + height },
  ];
  return [{ kind: 'line', points, strokeWidth: 0, fit: true }];
}

function Marks(props: WorldMarksProps): ReactElement {
  const { world, colors, trails = false, velocities = false, normals = false } = props;
  const { start, stepped, read, subscribe, watch } = world;
  const { medium, view, frame } = usePicture();
  useEffect(() => (frame.current ? watch(frame.current) : undefined), [frame, watch]);
  const { fixed, spinning, suited } = useMemo(() => {
    const standing = start.obstacles.filter((shape) => !spins(shape));
    const walls = standing.flatMap((shape) => obstacleGlyphs({ shape }));
    return {
      fixed: <Ink name="WorldMarks" glyphs={[...room(start), ...walls, ...noteGlyphs(start)]} />,
      spinning: start.obstacles.flatMap((shape, index) => (spins(shape) ? [index] : [])),
      suited: arrowSecondsFor(start),
    };
  }, [start]);
  const arrowSeconds = props.arrowSeconds ?? suited;
  const painting: Painting = {
    start,
    spinning,
    colors,
    arrowSeconds,
    trails,
    velocities,
    normals,
    stepped,
  };

  // A still picture fits the view only after the marks are known.
  const { scale } =
    medium === 'still'
      ? createView(start.view ?? viewAround(boundsOf(room(start))), view, false)
      : view;
  return (
    <>
      {fixed}
      <MovingInk
        name="WorldMarks"
        read={() => worldGlyphs(read(), painting, scale)}
        subscribe={subscribe}
      />
    </>
  );
}

/** The picture of a run: its obstacles, and all that moves in one Konva shape. */
export const WorldMarks: (props: WorldMarksProps) => ReactElement =
  /* @__PURE__ */ drawnStill(Marks);
