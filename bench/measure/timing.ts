export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export function secondsOf(work: () => void): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

function samples(work: () => void, seconds: number): number[] {
  const end = performance.now() + 1000 * seconds;
  const times: number[] = [];
  do times.push(secondsOf(work));
  while (performance.now() < end);
  return times;
}

const ROUNDS = 9;

/**
 * The seconds that `work` takes: after a warm-up, the median of nine rounds' means. A round is long
 * enough to pay for its own garbage, which the median of single calls would leave out.
 */
export function typicalSeconds(work: () => void, seconds: number): number {
  samples(work, seconds / 3);
  const means = Array.from({ length: ROUNDS }, () => {
    const times = samples(work, seconds / ROUNDS);
    return times.reduce((sum, time) => sum + time) / times.length;
  });
  return median(means);
}
