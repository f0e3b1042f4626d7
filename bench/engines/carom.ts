import { createWorld, formatPath, prepareObstacles, sweep } from '@carom/core';
import type { AnyObstacles, PathCommand } from '@carom/core';
import { sceneOf } from '../inputs/boxes.ts';
import { FRAME_SECONDS, type Adapter, type Swept } from './types.ts';

// Hands control back now and then, so that a run can stop at its time limit.
const SLICE = { maxEvents: 1000 };

function obstacleOf(shape: Swept): AnyObstacles {
  if (shape.kind !== 'track') return shape;
  const commands = shape.curves.flatMap(([from, control1, control2, to], i): PathCommand[] => [
    ...(i === 0 ? [{ kind: 'move', to: from } as const] : []),
    { kind: 'cubic', control1, control2, to },
  ]);
  return prepareObstacles({ kind: 'path', d: formatPath(commands), tolerance: shape.tolerance });
}

export const adapter: Adapter = {
  sweeper(shapes) {
    const obstacles = shapes.map(obstacleOf);
    return (query, answer) => {
      const hit = sweep(query.ball, query.motion, obstacles[query.target] as AnyObstacles);
      if (!hit) return false;
      const { normal } = hit.contacts[0];
      answer.t = hit.t;
      answer.normalX = normal.x;
      answer.normalY = normal.y;
      return true;
    };
  },

  run(box) {
    const world = createWorld(sceneOf(box));
    const centers = new Float64Array(2 * world.ballCount);
    let frame = 1;
    return {
      step() {
        const { status } = world.advance(Math.max(0, frame * FRAME_SECONDS - world.time), SLICE);
        if (status !== 'complete') return status;
        // A peer's step moves every ball. Carom works out where they are only when asked.
        world.positions(centers);
        frame++;
        return status;
      },
      read: () => [...world.snapshot().balls],
      free() {},
    };
  },
};
