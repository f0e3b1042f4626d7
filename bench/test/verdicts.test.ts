import { describe, expect, it } from 'vitest';
import { overRuns, timesFastest, under, unless } from '../report/targets.ts';
import type { BoxRow } from '../suites/boxes.ts';
import { gasTarget } from '../suites/gas.ts';
import { flatness } from '../suites/scale.ts';

describe('a ratio', () => {
  const peers = [
    { name: 'slow', rate: 1 },
    { name: 'quick', rate: 10 },
  ];

  it('is taken against the fastest peer', () => {
    expect(timesFastest('', 10, 100, peers)).toMatchObject({ measured: '10× quick', holds: true });
  });

  it('never rounds a near miss up to the goal', () => {
    const target = timesFastest('', 10, 99.99, peers);
    expect(target).toMatchObject({ measured: '9.99× quick', holds: false });
  });

  it('is refused when a peer has no rate', () => {
    expect(() => timesFastest('', 2, 99, [...peers, { name: 'lost', rate: NaN }])).toThrow('rate');
    expect(() => timesFastest('', 2, 99, [])).toThrow('rate');
  });
});

it('a limit fails when passed, and when nothing was measured', () => {
  const verdicts = [3.9, 4.1, NaN].map((value) => under('', 4, value, '').holds);
  expect(verdicts).toEqual([true, false, false]);
});

describe('a target over five runs', () => {
  const runs = [5, 1, 9, 3, 2].map((value) => under('', 4, value, ' ms'));

  it('is judged by its median, and shows its range', () => {
    expect(overRuns(runs)).toMatchObject({ measured: '3 ms', range: '1 to 9', holds: true });
  });

  it('fails if any run gave a wrong answer, or no number', () => {
    const last = under('', 4, 0.5, ' ms');
    expect(overRuns([...runs.slice(1), last]).holds).toBe(true);
    expect(overRuns([...runs.slice(1), unless(['balls escape'], last)]).holds).toBe(false);
    expect(overRuns([...runs.slice(1), under('', 4, NaN, '')]).holds).toBe(false);
  });
});

describe('the gas target', () => {
  const sound = { frames: 60, slowestMs: 1, energyDrift: 0, overlap: 0, escapes: 0, balls: [] };
  const holds = (change: Partial<BoxRow>) => {
    const rows: BoxRow[] = [
      { engine: 'Carom', ...sound, msPerFrame: 1, ...change },
      { engine: 'Rapier', ...sound, msPerFrame: 3 },
      { engine: 'Matter', ...sound, msPerFrame: 30 },
    ];
    return gasTarget({ title: '', rows }).holds;
  };

  it('holds for a quick and sound run', () => expect(holds({})).toBe(true));

  it.each<Partial<BoxRow>>([
    { msPerFrame: 2 },
    { energyDrift: -1e-9 },
    { energyDrift: NaN },
    { overlap: 1e-6 },
    { escapes: 1 },
    { stopped: 'jammed' },
  ])('fails with %o', (change) => expect(holds(change)).toBe(false));
});

it('a long run is not flat if it slows or gathers memory', () => {
  const verdicts = (slowing: number, leak: number) =>
    flatness(
      Array.from({ length: 12 }, (_, i) => ({
        impacts: 1000,
        secondsPerImpact: 1 + slowing * i,
        bytesHeld: 1e6 + leak * 1000 * i,
      })),
    ).map(({ holds }) => holds);
  expect(verdicts(0, 0)).toEqual([true, true]);
  expect(verdicts(0.1, 0)).toEqual([false, true]);
  expect(verdicts(0, 1)).toEqual([true, false]);
});
