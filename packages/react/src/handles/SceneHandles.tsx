'use client';

import { arcGeometry, type ArcShape, type Scene, type SceneBall, type Shape } from '@carom/core';
import { Fragment, type ReactElement } from 'react';
import type { SceneState } from '../hooks/use-scene.ts';
import { obstacleName } from '../sweep/names.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { FIGURE_TEXTS } from '../words/figure/index.ts';
import type { Constraint } from './constraints.ts';
import { Handle } from './Handle.tsx';
import { isLocked, type LockProps } from './locks.ts';
import { AngleHandle, RadiusHandle } from './NumberHandle.tsx';
import type { HandleBaseProps } from '../picture/handle-spec.ts';
import { snapToBothEnds } from './snap-to-both-ends.ts';

/** The props of `SceneHandles`. */
export interface SceneHandlesProps extends LockProps {
  /** From `useScene`. */
  readonly state: Pick<SceneState, 'scene' | 'change' | 'commit'>;
  /** Applied to every centre, end of a wall and tip of a motion. */
  readonly constrain?: Constraint;
  /** Whether the first ball snaps to a line that meets both ends of an arc. Default true. */
  readonly snap?: boolean;
  /** Gives props of your own to the handle with a path. */
  readonly adjust?: (path: string) => Partial<HandleBaseProps>;
}

type Field = 'center' | 'radius' | 'velocity' | 'startDeg' | 'endDeg' | 'start' | 'end';

interface Binding {
  readonly name: string;
  readonly label: string;
  readonly locked: boolean;
  readonly onChange: (value: unknown) => void;
  readonly onCommit: (value: unknown) => void;
}

/** Of the angles that name a dragged end's direction, the one that leaves the arc as it looks. */
function keepingSpan(arc: ArcShape, sign: 1 | -1): (deg: number, dragged: boolean) => number {
  const other = sign > 0 ? arc.startDeg : arc.endDeg;
  return (deg, dragged) => {
    if (!dragged) return deg;
    const apart = (deg - other) % 360;
    // Ends that meet close a long arc into a ring, and shrink a short one to a point.
    if (apart === 0) return arcGeometry(arc).spanDeg > 180 ? other + 360 * sign : other;
    return Math.abs(deg - other) < 360 ? deg : other + apart;
  };
}

/** A handle for every number of a scene's balls and obstacles, named by its path in the scene. */
export function SceneHandles(props: SceneHandlesProps): ReactElement {
  const { state, constrain = (point) => point, snap = true } = props;
  const { scene } = state;
  const words = useWordsFrom(FIGURE_TEXTS);

  const binder =
    (list: 'balls' | 'obstacles', index: number, owner: string) =>
    (field: Field): Binding => {
      const name = `${list}.${index}.${field}`;
      const edited = (value: unknown): Scene => ({
        ...scene,
        [list]: scene[list].map((item, at) => (at === index ? { ...item, [field]: value } : item)),
      });
      return {
        name,
        label: words.say(`handle.${field}`, { name: owner }),
        locked: isLocked(name, props),
        onChange: (value) => state.change(edited(value)),
        onCommit: (value) => state.commit(edited(value)),
        ...props.adjust?.(name),
      };
    };

  const ballHandles = (ball: SceneBall, index: number): ReactElement => {
    const { center, radius, velocity } = ball;
    const owner =
      index === 0 ? words.say('name.ball') : words.say('name.otherBall', { n: index + 1 });
    const bind = binder('balls', index, owner);
    const snapping = (moved: 'center' | 'velocity'): Constraint[] =>
      snap && index === 0 ? [constrain, snapToBothEnds(ball, scene.obstacles, moved)] : [constrain];
    return (
      <Fragment key={index}>
        <Handle
          {...bind('center')}
          value={center}
          color="start"
          grabRadius={radius}
          constrain={snapping('center')}
        />
        <Handle
          {...bind('velocity')}
          value={velocity}
          origin={center}
          color="end"
          shape="ring"
          grabRadius={radius}
          constrain={snapping('velocity')}
        />
        <RadiusHandle
          {...bind('radius')}
          value={radius}
          center={center}
          atDeg={135}
          color="start"
        />
      </Fragment>
    );
  };

  const obstacleHandles = (shape: Shape, index: number): ReactElement => {
    const bind = binder('obstacles', index, obstacleName(scene.obstacles, index, words));
    const color = 'obstacle';
    if (shape.kind === 'segment') {
      return (
        <Fragment key={index}>
          <Handle {...bind('start')} value={shape.start} {...{ color, constrain }} />
          <Handle {...bind('end')} value={shape.end} {...{ color, constrain }} />
        </Fragment>
      );
    }
    const { center, radius } = shape;
    const arc = shape.kind === 'arc' ? shape : null;
    const atDeg = arc ? arc.startDeg + arcGeometry(arc).spanDeg * 0.75 : 45;
    return (
      <Fragment key={index}>
        <Handle
          {...bind('center')}
          value={center}
          grabRadius={arc ? 0 : radius}
          {...{ color, constrain }}
        />
        <RadiusHandle {...bind('radius')} value={radius} {...{ center, atDeg, color }} />
        {arc && (
          <>
            <AngleHandle
              {...bind('startDeg')}
              value={arc.startDeg}
              constrain={keepingSpan(arc, -1)}
              {...{ center, radius, color }}
            />
            <AngleHandle
              {...bind('endDeg')}
              value={arc.endDeg}
              constrain={keepingSpan(arc, 1)}
              {...{ center, radius, color }}
            />
          </>
        )}
      </Fragment>
    );
  };

  return (
    <>
      {scene.balls.map(ballHandles)}
      {scene.obstacles.map(obstacleHandles)}
    </>
  );
}
