import { GCProfiler, getHeapStatistics } from 'node:v8';

/** The bytes that `work` takes from the JavaScript heap, including those collected meanwhile. */
export function bytesAllocated(work: () => void): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const after = getHeapStatistics().used_heap_size;
  const { statistics } = profiler.stop();
  const collected = statistics.map(
    ({ beforeGC, afterGC }) =>
      beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
  );
  return collected.reduce((sum, bytes) => sum + bytes, after - before);
}

/** The bytes still in use after a full collection, typed arrays included. */
export function bytesHeld(): number {
  if (!globalThis.gc) throw new Error('Measuring memory needs node --expose-gc');
  // Array buffers found dead by one collection are counted as freed only by the next.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
