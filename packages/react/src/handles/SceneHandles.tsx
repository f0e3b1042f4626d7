'use client';

import type { Scene, SceneBall, SceneObstacle } from '@carom/core';
import type { ReactElement } from 'react';
import { fitsOn } from '../drawing/text.ts';
import type { View } from '../drawing/view.ts';
import { kindOf, type Grip } from '../glyphs/shape-kinds.ts';
import type { SceneState } from '../hooks/use-scene.ts';
import { useView } from '../picture/context.ts';
import type { HandleBaseProps, HandleSpec } from '../picture/handle-spec.ts';
import { obstacleName } from '../sweep/names.ts';
import { targetsOf } from '../sweep/targets.ts';
import { HANDLE_TEXTS, type HandleWords } from '../words/handles/index.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import type { Constraint } from './constraints.ts';
import { DeclaredAll } from './Declared.tsx';
import { gripSpec, type Binding } from './grip-spec.ts';
import { pointSpec } from './Handle.tsx';
import { isLocked, whollyLocked, type LockProps } from './locks.ts';
import { radiusSpec } from './NumberHandle.tsx';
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

export function sceneSpecs(
  props: SceneHandlesProps,
  { scale }: View,
  words: HandleWords,
): HandleSpec[] {
  const { state, constrain = (point) => point, snap = true } = props;
  const { scene } = state;
  const targets = targetsOf(scene);
  const specs: HandleSpec[] = [];

  /** Gives the function that adds a handle to one item. Nothing is made for a locked handle. */
  const adderFor =
    (list: 'balls' | 'obstacles', index: number, owner: () => string) =>
    (
      field: Grip['field'] | 'velocity',
      make: (binding: Binding) => Omit<HandleSpec, 'id'>,
    ): void => {
      const path = `${list}.${index}.${field}`;
      const adjusted = { locked: isLocked(path, props), ...props.adjust?.(path) };
      if (adjusted.locked) return;
      const edited = (value: unknown): Scene => ({
        ...scene,
        [list]: scene[list].map((item, at) => (at === index ? { ...item, [field]: value } : item)),
      });
      const spec = make({
        name: path,
        label: words.say(`handle.${field}`, { name: owner() }),
        unit: scene.units?.length,
        onChange: (value) => state.change(edited(value)),
        onCommit: (value) => state.commit(edited(value)),
        ...adjusted,
      });
      specs.push({ ...spec, id: path });
    };

  const addBall = (ball: SceneBall, index: number): void => {
    const { center, radius, velocity, label } = ball;
    const add = adderFor(
      'balls',
      index,
      () =>
        label ||
        ball.id ||
        words.say(index === 0 ? 'name.ball' : 'name.otherBall', { n: index + 1 }),
    );
    const snapping = (moved: 'center' | 'velocity'): Constraint[] =>
      snap && index === 0 ? [constrain, snapToBothEnds(ball, scene.obstacles, moved)] : [constrain];
    const own = { color: 'start', grabRadius: radius };
    // A dot at the centre would hide a label that sits there.
    const quiet = Boolean(label && fitsOn(label, radius * scale));
    add('center', (binding) =>
      pointSpec({ quiet, ...own, ...binding, value: center, constrain: snapping('center') }),
    );
    const tip = { color: 'end', shape: 'ring', origin: center, grabRadius: radius } as const;
    add('velocity', (binding) =>
      pointSpec({ ...tip, ...binding, value: velocity, constrain: snapping('velocity') }),
    );
    add('radius', (binding) =>
      radiusSpec({ color: 'start', ...binding, center, value: radius, atDeg: 135 }),
    );
  };

  const addObstacle = (shape: SceneObstacle, index: number): void => {
    const add = adderFor('obstacles', index, () => obstacleName(targets, index, words));
    for (const grip of kindOf(shape).grips(shape)) {
      add(grip.field, (binding) => gripSpec(grip, { color: 'obstacle', ...binding }, constrain));
    }
  };

  // `adjust` may free any handle.
  const locks = props.adjust ? {} : props;
  const [noBall, noObstacle] = [whollyLocked('balls', locks), whollyLocked('obstacles', locks)];
  scene.balls.forEach((ball, index) => noBall(index) || addBall(ball, index));
  scene.obstacles.forEach((shape, index) => noObstacle(index) || addObstacle(shape, index));
  return specs;
}

/** A handle for every number of a scene's balls and obstacles, named by its path in the scene. */
export function SceneHandles(props: SceneHandlesProps): ReactElement {
  return <DeclaredAll specs={sceneSpecs(props, useView(), useWordsFrom(HANDLE_TEXTS))} />;
}
