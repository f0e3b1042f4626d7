import { figure } from './numbers.ts';

export interface Target {
  readonly work: string;
  readonly goal: string;
  readonly measured: string;
  readonly holds: boolean;
}

export interface Speed {
  readonly name: string;
  /** Work done in a unit of time, so more is better. */
  readonly rate: number;
}

/** Names the conditions that fail. */
export function unmet(conditions: Record<string, boolean>): string[] {
  return Object.keys(conditions).filter((name) => !conditions[name]);
}

/** Speed counts for nothing with a wrong answer, so any fault fails the target. */
export function unless(faults: readonly string[], target: Target): Target {
  if (faults.length === 0) return target;
  return { ...target, measured: `${target.measured}, but ${faults.join(' and ')}`, holds: false };
}

/** Our rate against the highest of the others', whether or not that one's answers were right. */
export function timesFastest(work: string, goal: number, ours: number, others: Speed[]): Target {
  const [fastest] = [...others].sort((a, b) => b.rate - a.rate);
  const rates = [ours, ...others.map(({ rate }) => rate)];
  if (!fastest || !rates.every((rate) => Number.isFinite(rate) && rate > 0)) {
    throw new Error(`${work}: a ratio needs a rate for every engine, but got ${rates.join(', ')}`);
  }
  const ratio = ours / fastest.rate;
  // Rounded down, so that a near miss never reads as the goal.
  const scale = 10 ** (2 - Math.floor(Math.log10(ratio)));
  return {
    work,
    goal: `${goal}× ${others.length > 1 ? 'the fastest peer' : fastest.name}`,
    measured: `${figure(Math.floor(ratio * scale) / scale)}× ${fastest.name}`,
    holds: ratio >= goal,
  };
}

export function under(work: string, limit: number, value: number, unit: string): Target {
  return {
    work,
    goal: `under ${figure(limit)}${unit}`,
    measured: `${figure(value)}${unit}`,
    holds: Number.isFinite(value) && value < limit,
  };
}
