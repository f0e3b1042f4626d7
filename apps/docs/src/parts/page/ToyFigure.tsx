import { type Scene, vec } from '@carom/core';
import { Ball, clampToRect, Figure, type FigureProps, SceneHandles, Vector } from '@carom/react';
import { Fragment, type ReactElement, useContext } from 'react';
import { Moving, NowContext, toneOf, Walls } from '../motion/Moving.tsx';
import type { Toy } from './toy.ts';

interface ToyFigureProps extends Pick<FigureProps, 'label' | 'status' | 'footer'> {
  readonly toy: Toy;
  readonly scene: Scene;
  readonly onChange: (scene: Scene) => void;
}

/** A toy's picture: how it starts, with its handles, and over that the moment being played. */
export function ToyFigure({ toy, scene, onChange, ...frame }: ToyFigureProps): ReactElement {
  const {
    free,
    marks,
    grid,
    scene: { view },
  } = toy;
  const now = useContext(NowContext);
  const isFree = (index: number, field: string): boolean =>
    free.includes(`balls.${index}.${field}`) || free.includes(`balls.*.${field}`);
  return (
    <Figure {...frame} view={view} grid={grid}>
      <Walls of={scene} />
      {scene.balls.map(({ center, radius, velocity }, index) => (
        <Fragment key={index}>
          {(!now || isFree(index, 'center') || isFree(index, 'velocity')) && (
            <Ball center={center} radius={radius} color={toneOf(index)} opacity={now ? 0.3 : 1} />
          )}
          {(isFree(index, 'velocity') || (toy.arrows && vec.length(velocity) > 0)) && (
            <Vector from={center} to={vec.add(center, velocity)} opacity={now ? 0.4 : 1} />
          )}
        </Fragment>
      ))}
      <Moving />
      {marks?.(now ?? scene, scene)}
      <SceneHandles
        state={{ scene, change: onChange, commit: onChange }}
        locked
        unlocked={free}
        snap={false}
        constrain={toy.constrain ?? (view && clampToRect(view))}
        adjust={() => ({ step: grid ?? 1 })}
      />
    </Figure>
  );
}
