import { measureBox } from '../measure/box.ts';
import { measureBallEdit, measurePaddle } from '../measure/edits.ts';
import { measureObstacles } from '../measure/obstacles.ts';
import { measureScale } from '../measure/scale.ts';
import { measureSweeps } from '../measure/sweeps.ts';

/** The measurements that run in a process of their own. */
export const TASKS = {
  measureSweeps,
  measureBox,
  measureScale,
  measureBallEdit,
  measurePaddle,
  measureObstacles,
} as const;

export type Tasks = typeof TASKS;
export type Reply = { readonly result: unknown } | { readonly error: string };
