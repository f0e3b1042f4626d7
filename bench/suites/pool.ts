import { vec, type Vec } from '@carom/core';
import { FRAME_SECONDS } from '../engines/types.ts';
import { BOXES } from '../inputs/boxes.ts';
import { nudged } from '../inputs/pool.ts';
import { referenceBreak } from '../judge/pool.ts';
import { median } from '../measure/timing.ts';
import { figure, whole } from '../report/numbers.ts';
import { timesFastest, unless, unmet } from '../report/targets.ts';
import type { Section } from '../report/types.ts';
import { contests, faultsIn, nameOf, oursIn, peersIn, type BoxRow } from './boxes.ts';

const ENGINES = ['Carom', 'planck', 'planck, tight', 'Rapier', 'Box2D v3', 'Matter'] as const;
const COUNT = 16;

const spread = (errors: number[]): string =>
  `${figure(median(errors))} / ${figure(Math.max(...errors))}`;

export async function pool(quick: boolean): Promise<Section> {
  const box = BOXES['pool break'](COUNT);
  const { centers, seconds } = referenceBreak(box);
  const frames = Math.ceil(seconds / FRAME_SECONDS);
  const errorsAt = (places: Vec[]): number[] =>
    places.map((place, index) => vec.distance(place, centers[index] as Vec) / box.radius);
  const errorsOf = ({ balls }: BoxRow): number[] => errorsAt(balls.map(({ center }) => center));
  // Each impact magnifies what came before, so the last digit of the input bounds any engine's error.
  const floor = errorsAt(referenceBreak(nudged(box)).centers);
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
      caption: `${COUNT} balls, for the ${whole(frames)} frames that they take to stop. Errors are median / worst. One ulp in the starting places moves the true answer by ${spread(floor)} radii.`,
      head: ['engine', 'ms in all', 'error at rest, radii', 'worst overlap, radii', 'escapes'],
      rows: rows.map((row) => [
        nameOf(row),
        figure(row.msPerFrame * frames),
        spread(errorsOf(row)),
        figure(row.overlap),
        whole(row.escapes),
      ]),
    })),
    targets: found.map((contest) => {
      const ours = oursIn(contest);
      const faults = [
        ...faultsIn(ours, 1e-9),
        ...unmet({
          'balls stop in the wrong place': Math.max(...errorsOf(ours)) <= Math.max(...floor),
        }),
      ];
      return unless(
        faults,
        timesFastest('Pool break, to rest', 1, 1 / ours.msPerFrame, peersIn(contest)),
      );
    }),
  };
}
