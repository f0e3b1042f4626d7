import { figure } from './numbers.ts';

export interface Target {
  readonly work: string;
  readonly goal: string;
  readonly measured: string;
  readonly holds: boolean;
  /** The number in `measured`. */
  readonly value: number;
  readonly isFaulty?: boolean;
}

export interface Speed {
  readonly name: string;
  /** Work done in a unit of time, so more is better. */
  readonly rate: number;
}

/** Rounded down, so that a near miss never reads as the goal. */
function figureBelow(ratio: number): string {
  const scale = 10 ** (2 - Math.floor(Math.log10(ratio)));
  return figure(Math.floor(ratio * scale) / scale);
}

/** Names the conditions that fail. */
export function unmet(conditions: Record<string, boolean>): string[] {
  return Object.keys(conditions).filter((name) => !conditions[name]);
}

/** Speed counts for nothing with a wrong answer, so any fault fails the target. */
export function unless(faults: readonly string[], target: Target): Target {
  if (faults.length === 0) return target;
  const measured = `${target.measured}, but ${faults.join(' and ')}`;
  return { ...target, measured, holds: false, isFaulty: true };
}

/** Our rate against the highest of the others', whether or not that one's answers were right. */
export function timesFastest(work: string, goal: number, ours: number, others: Speed[]): Target {
  const [fastest] = [...others].sort((a, b) => b.rate - a.rate);
  const rates = [ours, ...others.map(({ rate }) => rate)];
  if (!fastest || !rates.every((rate) => Number.isFinite(rate) && rate > 0)) {
    throw new Error(`${work}: a ratio needs a rate for every engine, but got ${rates.join(', ')}`);
  }
  const ratio = ours / fastest.rate;
  return {
    work,
    goal: `${goal}× ${others.length > 1 ? 'the fastest peer' : fastest.name}`,
    measured: `${figureBelow(ratio)}× ${fastest.name}`,
    holds: ratio >= goal,
    value: ratio,
  };
}

export function under(work: string, limit: number, value: number, unit: string): Target {
  return {
    work,
    goal: `under ${figure(limit)}${unit}`,
    measured: `${figure(value)}${unit}`,
    holds: Number.isFinite(value) && value < limit,
    value,
  };
}

/** One target over several runs, judged by its median. A fault in any run fails it. */
export function overRuns(runs: readonly Target[]): Target & { readonly range: string } {
  const sorted = [...runs].sort((a, b) => a.value - b.value);
  const chosen =
    runs.find(({ isFaulty, value }) => isFaulty ?? Number.isNaN(value)) ??
    sorted[sorted.length >> 1];
  if (!chosen) throw new Error('A target needs at least one run');
  const ends = [sorted[0], sorted.at(-1)].map((end) => figure(end?.value ?? NaN));
  return { ...chosen, range: ends.join(' to ') };
}
