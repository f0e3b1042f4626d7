'use client';

import { useEffect, useMemo, type ReactElement } from 'react';
import { usePicture } from '../../picture/context.ts';
import { Ink } from '../../picture/Ink.tsx';
import { MovingInk } from '../../picture/MovingInk.tsx';
import { drawnStill } from '../../picture/still-children.ts';
import { useFrameElement } from '../../picture/use-frame-element.ts';
import type { Game } from '../game/types.ts';
import type { WorldState } from '../types.ts';
import { worldGlyphs } from './glyphs.ts';
import type { WorldLookProps } from './look-props.ts';
import type { Painting } from './painting.ts';
import { likelyScale, sceneryOf } from './scenery.ts';

/** The props of `WorldMarks`. */
export interface WorldMarksProps<
  Source extends WorldState | Game = WorldState,
> extends WorldLookProps {
  /** From `useWorld` or `useGame`. */
  readonly world: Source;
  readonly trails?: boolean;
  /** Shows the normal of each impact for a moment. */
  readonly normals?: boolean;
}

function Marks(props: WorldMarksProps<WorldState | Game>): ReactElement {
  const { world, colors, pieces, trails = false, velocities = false, normals = false } = props;
  const { start, read, subscribe, watch } = world;
  const edited = 'restart' in world;
  const { medium, view } = usePicture();
  const frame = useFrameElement();
  useEffect(() => (frame ? watch(frame) : undefined), [frame, watch]);
  const scale = medium === 'still' ? likelyScale(start, view) : view.scale;
  const { fixed, scenery } = useMemo(() => {
    const made = sceneryOf(start, edited, { scale, pieces });
    return { scenery: made, fixed: <Ink name="WorldMarks" glyphs={made.fixed} /> };
  }, [start, edited, scale, pieces]);
  const painting: Painting = {
    ...{ ...scenery, colors, trails, velocities, normals },
    arrowSeconds: props.arrowSeconds ?? scenery.arrowSeconds,
    stepped: edited ? null : world.stepped,
  };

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

/** The picture of a run or a game. All that moves is one Konva shape, redrawn without a render. */
export const WorldMarks: (props: WorldMarksProps<WorldState | Game>) => ReactElement =
  /* @__PURE__ */ drawnStill(Marks);
