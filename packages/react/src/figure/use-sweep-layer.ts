'use client';

import { attempt, type Attempt } from '../attempt.ts';
import { sweepGlyphs, type SweepMarksProps } from '../glyphs/sweep.ts';
import type { SceneHandlesProps } from '../handles/SceneHandles.tsx';
import { SCENE_HANDLES } from '../later.ts';
import type { FigureLayer } from '../picture/layer.ts';
import { useDeferred } from '../hooks/deferred.ts';

/** What `SweepMarks` and `SceneHandles` show for these props, as a figure's `baseLayer`. */
export function useSweepLayer(
  marks: SweepMarksProps,
  handles?: SceneHandlesProps,
): Attempt<FigureLayer> {
  const specsOf = useDeferred(SCENE_HANDLES);
  return attempt(() => ({
    glyphs: sweepGlyphs(marks),
    handles: handles && specsOf && ((view, words) => specsOf(handles, view, words)),
  }));
}
