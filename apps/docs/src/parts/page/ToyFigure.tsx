import { type Scene, vec } from '@carom/core';
import {
  alongSegment,
  Ball,
  clampToRect,
  type Constraint,
  Figure,
  type FigureProps,
  type HandleBaseProps,
  Line,
  SceneHandles,
  snapToGrid,
  Vector,
} from '@carom/react';
import { Fragment, type ReactElement, useContext } from 'react';
import { Moving, NowContext, toneOf, Walls } from '../motion/Moving.tsx';
import type { Toy } from './toy.ts';

interface ToyFigureProps extends Pick<FigureProps, 'label' | 'status' | 'footer'> {
  readonly toy: Toy;
  readonly scene: Scene;
  readonly onChange: (scene: Scene) => void;
}

function constraintOf({ track, grid, constrain, scene: { view } }: Toy): Constraint | undefined {
  if (!track) return constrain ?? (view && clampToRect(view));
  const slide = alongSegment(...track);
  return grid ? (point, pixel) => slide(snapToGrid(grid)(point, pixel), pixel) : slide;
}

/** The dot on a ball has that ball's colour, by which the text names it. */
function lookOf(path: string): Partial<HandleBaseProps> {
  const [list, index, field] = path.split('.');
  return list === 'balls' && field === 'center' ? { color: toneOf(Number(index)) } : {};
}

/** A toy's picture: how it starts, with its handles, and over that the moment being played. */
export function ToyFigure({ toy, scene, onChange, ...frame }: ToyFigureProps): ReactElement {
  const { free, marks, grid, track } = toy;
  const now = useContext(NowContext);
  const isFree = (index: number, field: string): boolean =>
    free.includes(`balls.${index}.${field}`) || free.includes(`balls.*.${field}`);
  return (
    <Figure {...frame} view={toy.scene.view} grid={grid}>
      {track && !grid && <Line points={track} dash="dotted" />}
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
        constrain={constraintOf(toy)}
        adjust={(path) => ({ step: grid ?? 1, ...lookOf(path) })}
      />
    </Figure>
  );
}
