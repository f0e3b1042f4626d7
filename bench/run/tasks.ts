import { measureBox } from '../measure/box.ts';
import { measureSweeps } from '../measure/sweeps.ts';

/** The measurements that run in a process of their own. */
export const TASKS = { measureSweeps, measureBox } as const;

export type Tasks = typeof TASKS;
export type Reply = { readonly result: unknown } | { readonly error: string };
