/** One entry of a Chromium trace. Times are in microseconds. */
export interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
}

export const CATEGORIES = [
  'devtools.timeline',
  'disabled-by-default-devtools.timeline',
  'v8.execute',
];

// React renders in microtasks, so callbacks alone would leave out most of a drag.
const SCRIPT = new Set([
  'EvaluateScript',
  'EventDispatch',
  'FireAnimationFrame',
  'FunctionCall',
  'MajorGC',
  'MinorGC',
  'RunMicrotasks',
  'TimerFire',
]);

/** Events nest, so their lengths cannot simply be added. */
function coveredMs(events: readonly TraceEvent[]): number {
  let [total, reached] = [0, -Infinity];
  for (const { ts, dur = 0 } of [...events].sort((a, b) => a.ts - b.ts)) {
    total += Math.max(0, ts + dur - Math.max(ts, reached));
    reached = Math.max(reached, ts + dur);
  }
  return total / 1000;
}

export interface Busy {
  readonly scriptMs: number;
  /** With style, layout and painting too. */
  readonly threadMs: number;
}

/** How long the page's main thread, which is the one that runs its frames, was at work. */
export function busyTime(events: readonly TraceEvent[]): Busy {
  const frame = events.find(({ name }) => name === 'FireAnimationFrame');
  if (!frame) throw new Error('The trace holds no animation frame');
  const own = events.filter(({ pid, tid }) => pid === frame.pid && tid === frame.tid);
  return {
    scriptMs: coveredMs(own.filter(({ name }) => SCRIPT.has(name))),
    threadMs: coveredMs(own.filter(({ name }) => name === 'RunTask' || SCRIPT.has(name))),
  };
}
