import { type Scene, type SceneBall, type Shape, vec } from '@carom/core';
import { Arc, Ball, Circle, Figure, Obstacle, Segment, SweptBand } from '@carom/react';
import { Simulation, BallArcScene, SweepFigure, SweepMarks, SweptBalls } from '@carom/react';
import { Vector } from '@carom/react';
import { Children, isValidElement, type ReactElement, type ReactNode } from 'react';
import { Move } from './Move.tsx';
import { Opens } from './Opens.ts';
import { TrailMarks } from './TrailMarks.tsx';

const AT_REST = { x: 0, y: 0 };

function elementsIn(children: ReactNode): ReactElement[] {
  return Children.toArray(children).flatMap((child) =>
    isValidElement<{ children?: ReactNode }>(child)
      ? [child, ...elementsIn(child.props.children)]
      : [],
  );
}

/** The scene that a figure's marks draw. Dashed shapes are guides, and ghosts are no balls. */
export function sceneIn(figure: ReactNode): Scene {
  const elements = elementsIn(figure);
  const all = <Props>(mark: (props: Props) => ReactNode): Props[] =>
    elements
      .filter((element): element is ReactElement<Props> => element.type === mark)
      .map(({ props }) => props);
  const solid = <Props extends { dash?: string }>(mark: (props: Props) => ReactNode): Props[] =>
    all(mark).filter(({ dash = 'solid' }) => dash === 'solid');

  const view = all(Figure)[0]?.view;
  const [named] = all(Opens);
  if (named) return { ...(view && { view }), ...named.scene };

  const presets = [SweepFigure, SweptBalls, BallArcScene].flatMap((preset) => all(preset));
  const [whole] = [
    ...[...presets, ...all(Simulation)].flatMap((props) => props.value ?? props.defaultValue ?? []),
    ...all(SweepMarks).map(({ scene }) => scene),
  ];
  if (whole) return whole;

  const moves = [
    ...all(SweptBand),
    ...all(Vector).map(({ from, to }) => ({ center: from, motion: vec.sub(to, from) })),
  ];
  const drawn = [
    ...solid(Ball).filter(({ variant = 'start' }) => variant === 'start'),
    ...all(TrailMarks).map(({ trail }) => trail.ball),
  ].map(({ center, radius }): SceneBall => {
    const move = moves.find((each) => vec.distance(each.center, center) === 0);
    return { center, radius, velocity: move?.motion ?? AT_REST };
  });
  const obstacles: Shape[] = [
    ...solid(Obstacle).map(({ shape }) => shape as Shape),
    ...solid(Circle).map(({ center, radius }): Shape => ({ kind: 'circle', center, radius })),
    ...solid(Segment).map(({ start, end }): Shape => ({ kind: 'segment', start, end })),
    ...solid(Arc).map(({ center, radius, startDeg, endDeg }): Shape => {
      return { kind: 'arc', center, radius, startDeg, endDeg };
    }),
  ];
  const balls = [...all(Move).map(({ ball }) => ball), ...drawn];
  return { version: 1, ...(view && { view }), balls, obstacles };
}
