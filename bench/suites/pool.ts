import { vec, type Vec } from '@carom/core';
import { FRAME_SECONDS } from '../engines/types.ts';
import { BOXES } from '../inputs/boxes.ts';
import { referenceBreak } from '../judge/pool.ts';
import { median } from '../measure/timing.ts';
import { figure, whole } from '../report/numbers.ts';
import { timesFastest, unless, unmet } from '../report/targets.ts';
import type { Section } from '../report/types.ts';
import { contests, faultsIn, nameOf, oursIn, peersIn, type BoxRow } from './boxes.ts';

const ENGINES = ['Carom', 'planck', 'planck, tight', 'Rapier', 'Box2D v3', 'Matter'] as const;
const COUNT = 16;
// In radii. Each impact magnifies the rounding of the ones before it, in the reference too.
const MOST_ERROR = 1e-3;

export async function pool(quick: boolean): Promise<Section> {
  const box = BOXES['pool break'](COUNT);
  const { centers, seconds } = referenceBreak(box);
  const frames = Math.ceil(seconds / FRAME_SECONDS);
  const errorsOf = ({ balls }: BoxRow): number[] =>
    balls.map(({ center }, index) => vec.distance(center, centers[index] as Vec) / box.radius);
  const settings = {
    box: 'pool break',
    frames,
    seconds: quick ? 0 : 0.7,
    limitSeconds: 5,
  } as const;
  const found = await contests(ENGINES, [COUNT], settings);
  return {
    title: 'A pool break',
    tables: found.map(({ rows }) => ({
      caption: `${COUNT} balls, for the ${whole(frames)} frames that they take to stop. Errors are median / worst.`,
      head: ['engine', 'ms in all', 'error at rest, radii', 'worst overlap, radii', 'escapes'],
      rows: rows.map((row) => [
        nameOf(row),
        figure(row.msPerFrame * frames),
        `${figure(median(errorsOf(row)))} / ${figure(Math.max(...errorsOf(row)))}`,
        figure(row.overlap),
        whole(row.escapes),
      ]),
    })),
    targets: found.map((contest) => {
      const ours = oursIn(contest);
      const faults = [
        ...faultsIn(ours, 1e-9),
        ...unmet({ 'balls stop in the wrong place': Math.max(...errorsOf(ours)) < MOST_ERROR }),
      ];
      return unless(
        faults,
        timesFastest('Pool break, to rest', 1, 1 / ours.msPerFrame, peersIn(contest)),
      );
    }),
  };
}
