'use client';

import type Konva from 'konva';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { Shape } from 'react-konva';
import { usePicture } from '../../picture/context.ts';
import type { WorldState } from '../types.ts';
import type { Painting } from './glyphs.ts';
import { paintFrame } from './paint.ts';

interface MovingShapeProps {
  readonly world: WorldState;
  readonly painting: Painting;
}

/** The one Konva shape that holds all that moves. It redraws without a render. */
export function MovingShape({ world, painting }: MovingShapeProps): ReactElement {
  const picture = usePicture();
  const { view } = picture;
  const { read, subscribe, watch } = world;
  const node = useRef<Konva.Shape>(null);
  const count = read().world.ballCount;
  const centers = useMemo(() => new Float64Array(2 * count), [count]);

  // At once, and the scene alone: `batchDraw` would wait a frame and redo the hit canvas too.
  useEffect(() => subscribe(() => void node.current?.getLayer()?.drawScene()), [subscribe]);
  useEffect(() => {
    const container = node.current?.getStage()?.container();
    return container && watch(container);
  }, [watch]);

  return (
    <Shape
      ref={node}
      name="carom-world"
      {...view.toScene({ x: 0, y: 0 })}
      scaleX={1 / view.scale}
      scaleY={(view.yUp ? -1 : 1) / view.scale}
      listening={false}
      visible={picture.medium === 'canvas'}
      sceneFunc={({ _context: pen }) => paintFrame(pen, read(), painting, picture, centers)}
    />
  );
}
