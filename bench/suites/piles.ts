import { figure, whole } from '../report/numbers.ts';
import type { Section } from '../report/types.ts';
import { contests, nameOf } from './boxes.ts';

// Set tight, planck leaves no slack for balls to rest in, so a pile gets its defaults.
const ENGINES = ['Carom', 'planck', 'Rapier', 'Box2D v3', 'Matter'] as const;

export async function piles(quick: boolean): Promise<Section> {
  const frames = 300;
  const found = await contests(ENGINES, quick ? [10] : [30, 100, 300], {
    box: 'pile',
    frames,
    seconds: quick ? 0 : 0.7,
    limitSeconds: 10,
  });
  return {
    title: 'Piles',
    tables: found.map(({ title, rows }) => ({
      caption: `${title}, falling and settling for ${frames} frames.`,
      head: ['engine', 'ms a frame', 'slowest frame, ms', 'worst overlap, radii', 'escapes'],
      rows: rows.map((row) => [
        nameOf(row),
        figure(row.msPerFrame),
        figure(row.slowestMs),
        figure(row.overlap),
        whole(row.escapes),
      ]),
    })),
    targets: [],
    chart: {
      name: 'piles',
      title: 'Frames a second in a pile',
      panels: found.map(({ title, rows }) => ({
        title,
        bars: rows.map((row) => {
          const isWhole = !row.stopped;
          return {
            label: row.engine,
            // The fall is the cheap part, so a run that stopped early would look too good.
            value: isWhole ? 1000 / row.msPerFrame : NaN,
            note: isWhole
              ? `overlap ${figure(row.overlap)} radii`
              : `${row.stopped} after ${row.frames} of ${frames} frames`,
            isOurs: row.engine === 'Carom',
          };
        }),
      })),
    },
  };
}
