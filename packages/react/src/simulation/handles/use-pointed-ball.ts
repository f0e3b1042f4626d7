'use client';

import type { Scene } from '@carom/core';
import { useEffect, useState } from 'react';
import { useView } from '../../picture/context.ts';
import { pixelOf } from '../../picture/pixel-of.ts';
import { useFrameElement } from '../../picture/use-frame-element.ts';
import { useLatest } from '../../hooks/use-latest.ts';

const REACH = 12;

/** The ball under the pointer, for a scene with too many to give each a handle. */
export function usePointedBall(scene: Scene, needed: boolean): number | null {
  const frame = useFrameElement();
  const [pointed, setPointed] = useState<number | null>(null);
  const latest = useLatest({ scene, view: useView() });

  useEffect(() => {
    if (!frame || !needed) return undefined;
    const find = (event: PointerEvent): void => {
      if (event.type === 'pointermove' && event.buttons !== 0) return;
      const {
        view,
        scene: { balls },
      } = latest.current;
      const { x, y } = view.toScene(pixelOf(event, frame, view));
      let [nearest, least] = [-1, REACH / view.scale];
      balls.forEach(({ center, radius }, index) => {
        const gap = Math.hypot(center.x - x, center.y - y) - radius;
        if (gap < least) [nearest, least] = [index, gap];
      });
      if (nearest >= 0) setPointed(nearest);
    };
    const done = new AbortController();
    frame.addEventListener('pointermove', find, done);
    frame.addEventListener('pointerdown', find, done);
    return () => done.abort();
  }, [frame, needed, latest]);
  return pointed;
}
