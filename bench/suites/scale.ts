import type { ScaleResult, Stretch } from '../measure/scale.ts';
import { median } from '../measure/timing.ts';
import { drift, figure, whole } from '../report/numbers.ts';
import { under, type Target } from '../report/targets.ts';
import type { Section } from '../report/types.ts';
import { isolated } from '../run/isolate.ts';

const timeOf = (stretches: Stretch[]): number =>
  median(stretches.map(({ secondsPerImpact }) => secondsPerImpact));
const impactsOf = (stretches: Stretch[]): number =>
  stretches.reduce((sum, { impacts }) => sum + impacts, 0);

/** Whether a long run slows down or gathers memory. */
export function flatness(stretches: Stretch[]): Target[] {
  const third = Math.floor(stretches.length / 3);
  const slowing = timeOf(stretches.slice(-third)) / timeOf(stretches.slice(0, third));
  const growth = (stretches.at(-1)?.bytesHeld ?? NaN) - (stretches[0]?.bytesHeld ?? NaN);
  return [
    under('Long run: time an impact, last third against first', 1.25, slowing, '×'),
    // Keeping as little as one number for each impact would cost 8.
    under(
      'Long run: memory gained an impact',
      0.5,
      growth / impactsOf(stretches.slice(1)),
      ' bytes',
    ),
  ];
}

function rowOf(count: number, result: ScaleResult): string[] {
  return [
    whole(count),
    whole(impactsOf(result.stretches)),
    figure(1e6 * timeOf(result.stretches)),
    drift(result.energyDrift),
    figure(result.overlap),
    whole(result.escapes),
  ];
}

export async function scale(quick: boolean): Promise<Section> {
  const few = { count: quick ? 100 : 1000, stretches: 12, framesEach: quick ? 10 : 2500 };
  const many = { count: quick ? 1000 : 100_000, stretches: 5, framesEach: quick ? 2 : 10 };
  const [small, large] = [`${whole(few.count)} balls`, `${whole(many.count)} balls`];
  const long = await isolated(`A long run of ${small}`, 'measureScale', few);
  const wide = await isolated(`A gas of ${large}`, 'measureScale', many);
  const ratio = timeOf(wide.stretches) / timeOf(long.stretches);
  return {
    title: 'Large worlds and long runs',
    tables: [
      {
        caption: 'Carom alone, in the same gas. Energy, overlap and escapes are judged at the end.',
        head: [
          'balls',
          'impacts timed',
          'µs an impact',
          'energy drift',
          'overlap, radii',
          'escapes',
        ],
        rows: [rowOf(few.count, long), rowOf(many.count, wide)],
      },
    ],
    targets: [
      under(`Time an impact, ${large} against ${small}`, 4, ratio, '×'),
      under(`Memory a ball, with ${large}`, 1000, wide.bytesPerBall, ' bytes'),
      ...flatness(long.stretches),
    ],
  };
}
