import { type Scene, vec } from '@carom/core';
import { Figure, Vector } from '@carom/react';
import { type ReactElement, useContext } from 'react';
import { Live, NowContext, toneOf } from './Moving.tsx';

/** A whole scene, with an arrow on each moving ball for `seconds` of its travel. */
export function LiveArrows({ of, seconds = 1 }: { of: Scene; seconds?: number }): ReactElement {
  const { balls } = useContext(NowContext) ?? of;
  return (
    <>
      <Live of={of} />
      {balls.map(
        ({ center, velocity, color }, index) =>
          vec.length(velocity) > 1e-6 && (
            <Vector
              key={index}
              from={center}
              to={vec.addScaled(center, velocity, seconds)}
              color={color ?? toneOf(index)}
            />
          ),
      )}
    </>
  );
}

/** The figure of an exercise that shows its scene and nothing more. */
export function figureOf(scene: Scene, seconds?: number): () => ReactElement {
  return () => (
    <Figure view={scene.view}>
      <LiveArrows of={scene} seconds={seconds} />
    </Figure>
  );
}
