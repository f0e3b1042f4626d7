'use client';

import { arcGeometry, vec, type Scene } from '@carom/core';
import type { ReactElement } from 'react';
import { isLocked, whollyLocked, type LockProps } from '../../handles/locks.ts';
import { SceneHandles } from '../../handles/SceneHandles.tsx';
import type { SceneState } from '../../hooks/use-scene.ts';
import { CROWD } from '../marks/look.ts';

/** The index of the ball or obstacle that last had the focus, and how to change it. */
export type InHand = readonly [index: number | null, choose: (index: number) => void];

interface ObstacleHandlesProps {
  readonly state: Pick<SceneState, 'scene' | 'change' | 'commit'>;
  readonly locks: LockProps;
  readonly inHand: InHand;
}

const FEW = 3;

/** The kit's handles on obstacles. Among many, only the one in hand shows them all. */
export function ObstacleHandles({
  state: { scene, change, commit },
  locks,
  inHand: [chosen, choose],
}: ObstacleHandlesProps): ReactElement | null {
  const obstacles = scene.obstacles.slice(0, CROWD);
  const hasNone = whollyLocked('obstacles', locks);
  if (obstacles.every((_, index) => hasNone(index))) return null;
  const whole = (part: Scene): Scene => ({
    ...scene,
    obstacles: [...part.obstacles, ...scene.obstacles.slice(CROWD)],
  });

  return (
    <SceneHandles
      state={{
        scene: { ...scene, balls: [], obstacles },
        change: (part) => change(whole(part)),
        commit: (part) => commit(whole(part)),
      }}
      adjust={(path) => {
        const [, place, field] = path.split('.');
        const index = Number(place);
        const shape = obstacles[index];
        const open = index === chosen || obstacles.length <= FEW;
        // Nothing is drawn at a ring's centre, so that handle shows itself, once for rings that share it.
        const hub =
          field === 'center' &&
          shape?.kind === 'arc' &&
          arcGeometry(shape).spanDeg > 180 &&
          obstacles.findIndex(
            (other) => other.kind === 'arc' && vec.distance(other.center, shape.center) === 0,
          ) === index;
        const waits = field === 'radius' && !isLocked(`obstacles.${index}.center`, locks);
        return {
          locked: isLocked(path, locks) || (waits && !open),
          quiet: !open && !hub && field !== 'radius',
          onFocus: () => choose(index),
        };
      }}
    />
  );
}
