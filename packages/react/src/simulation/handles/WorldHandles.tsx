'use client';

import { unitOf, vec, type Scene, type Vec } from '@carom/core';
import { useState, type ReactElement } from 'react';
import type { View } from '../../drawing/view.ts';
import { useView } from '../../picture/context.ts';
import { isLocked, whollyLocked, type LockProps } from '../../handles/locks.ts';
import { useWordsFrom } from '../../words/LocaleProvider.tsx';
import { SIMULATION_TEXTS } from '../../words/simulation/index.ts';
import { arrowSecondsFor } from '../marks/arrow-scale.ts';
import { ballColor, CROWD } from '../marks/look.ts';
import type { WorldMarksProps } from '../marks/WorldMarks.tsx';
import { ballName } from '../names.ts';
import { placeOfBall, rosterOf } from '../roster.ts';
import { BallHandles } from './BallHandles.tsx';
import { ObstacleHandles, type InHand } from './ObstacleHandles.tsx';
import { OutlineHandles } from './OutlineHandles.tsx';
import { usePointedBall } from './use-pointed-ball.ts';

/** The props of `WorldHandles`. */
export interface WorldHandlesProps
  extends Pick<WorldMarksProps, 'world' | 'colors' | 'arrowSeconds'>, LockProps {
  /** Called on every move, with the present moment as edited. Run that scene next. */
  readonly onChange: (scene: Scene) => void;
  /** Called at the end of a gesture that changed something. */
  readonly onCommit?: (scene: Scene) => void;
  /** A ball that has handles even in a crowd. Default 0. */
  readonly picked?: number;
}

const FEW = 8;

function inView(point: Vec, view: View): boolean {
  const { x, y } = view.toScreen(point);
  return x >= 0 && y >= 0 && x <= view.width && y <= view.height;
}

interface StillHandlesProps extends WorldHandlesProps {
  readonly scene: Scene;
  readonly ballInHand: InHand;
  readonly obstacleInHand: InHand;
}

function StillHandles({
  scene,
  ballInHand,
  obstacleInHand,
  ...props
}: StillHandlesProps): ReactElement {
  const { onChange: change, onCommit: commit = () => {}, picked = 0 } = props;
  const { balls } = scene;
  const view = useView();
  const [chosen, choose] = ballInHand;
  const pointed = usePointedBall(scene, balls.length > CROWD);
  const { start } = props.world;
  const words = useWordsFrom(SIMULATION_TEXTS);
  const units = { length: start.units?.length, speed: unitOf('speed', start) || undefined };
  const arrowSeconds = props.arrowSeconds ?? arrowSecondsFor(start);
  const indices =
    balls.length > CROWD
      ? [...new Set([picked, chosen ?? picked, pointed ?? picked])].sort((a, b) => a - b)
      : [...balls.keys()];
  const hasNone = whollyLocked('balls', props);
  // Specks on one spot would be a knot of handles.
  const apart = (index: number): boolean =>
    balls
      .slice(0, index)
      .every(
        ({ center }) => vec.distance(center, balls[index]?.center ?? center) * view.scale > 12,
      );

  return (
    <>
      {indices.map((index) => {
        const ball = balls[index];
        if (!ball || hasNone(index)) return null;
        const place = placeOfBall(start, rosterOf(props.world.read().world)[index]?.id, index);
        const plain = balls.length <= FEW && apart(index);
        const first = index === chosen || index === picked;
        // The other handles come with the centre's focus, unless there is none to be had.
        const open = index === chosen || isLocked(`balls.${index}.center`, props);
        return (
          <BallHandles
            key={index}
            {...{ ball, index, units }}
            name={ballName(start, place, words)}
            color={ball.color ?? ballColor(place, start.balls.length, props.colors)}
            arrowSeconds={arrowSeconds}
            locks={props}
            quiet={!plain && !first}
            aimed={
              open ||
              ((plain || first) && vec.length(ball.velocity) > 0 && inView(ball.center, view))
            }
            sized={open}
            onFocus={() => choose(index)}
            onEdit={(next, how) =>
              ({ change, commit })[how]({
                ...scene,
                balls: balls.map((old, at) => (at === index ? next : old)),
              })
            }
          />
        );
      })}
      <ObstacleHandles state={{ scene, change, commit }} locks={props} inHand={obstacleInHand} />
      <OutlineHandles state={{ scene, change, commit }} locks={props} />
    </>
  );
}

/**
 * Handles on a run while it stands still. Every ball has one at its centre, and the ball in hand has
 * the rest. Of over 300 balls, only those pointed at or picked have any.
 */
export function WorldHandles(props: WorldHandlesProps): ReactElement | null {
  const { still } = props.world;
  // Kept here, so that the reader finds them as they were after the run has moved.
  const ballInHand = useState<number | null>(null);
  const obstacleInHand = useState<number | null>(null);
  return still && <StillHandles {...props} {...{ ballInHand, obstacleInHand }} scene={still} />;
}
