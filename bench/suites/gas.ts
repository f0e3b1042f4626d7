import { drift, figure, whole } from '../report/numbers.ts';
import { timesFastest, unless, unmet, type Target } from '../report/targets.ts';
import type { Section } from '../report/types.ts';
import { contests, faultsIn, nameOf, oursIn, peersIn, type Contest } from './boxes.ts';

const ENGINES = ['Carom', 'planck', 'planck, tight', 'Rapier', 'Box2D v3', 'Matter'] as const;
const MOST_DRIFT = 1e-10;
// In radii. Positions are rounded, so two balls that touch may overlap by a few bits.
const MOST_OVERLAP = 1e-9;

export function gasTarget(contest: Contest): Target {
  const ours = oursIn(contest);
  const faults = [
    ...unmet({ 'energy drifts': Math.abs(ours.energyDrift) <= MOST_DRIFT }),
    ...faultsIn(ours, MOST_OVERLAP),
  ];
  const target = timesFastest(`Gas of ${contest.title}`, 2, 1 / ours.msPerFrame, peersIn(contest));
  const goal = `${target.goal}, energy to ${MOST_DRIFT}, no overlap`;
  return unless(faults, { ...target, goal });
}

export async function gas(quick: boolean): Promise<Section> {
  const frames = 60;
  const found = await contests(ENGINES, quick ? [100] : [1000, 10_000], {
    box: 'gas',
    frames,
    seconds: quick ? 0 : 1.2,
    limitSeconds: 4,
  });
  return {
    title: 'Elastic gas',
    tables: found.map(({ title, rows }) => ({
      caption: `${title}, for ${frames} frames.`,
      head: ['engine', 'ms a frame', 'energy drift', 'worst overlap, radii', 'escapes'],
      rows: rows.map((row) => [
        nameOf(row),
        figure(row.msPerFrame),
        drift(row.energyDrift),
        figure(row.overlap),
        whole(row.escapes),
      ]),
    })),
    targets: found.map(gasTarget),
    chart: {
      name: 'gas',
      title: 'Frames a second in an elastic gas',
      panels: found.map(({ title, rows }) => ({
        title,
        bars: rows.map((row) => ({
          label: row.engine,
          value: 1000 / row.msPerFrame,
          note: `energy ${drift(row.energyDrift)}, overlap ${figure(row.overlap)} radii`,
          isOurs: row.engine === 'Carom',
        })),
      })),
    },
  };
}
