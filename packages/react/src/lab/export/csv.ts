import { unitOf, type Named, type QuantityDimension, type World } from '@carom/core';
import { placeOfWall, wallsOf } from '../../simulation/walls.ts';
import type { Bench } from '../bench.ts';
import { collisionOf, energyLost, placesIn } from '../measure/collision.ts';
import type { Subject } from '../measure/meter.ts';
import { tellingQuantities } from '../measure/quantities.ts';
import { Tracker, type Watch } from '../measure/tracker.ts';
import { slicer, type Job, type Made } from './job.ts';

/** What a table needs of a laboratory. */
export type Source = Pick<Bench, 'scene' | 'meter' | 'words' | 'plan' | 'nameOf'>;

type Cell = number | string;

export const MOST_ROWS = 100_000;
const MOST_CELLS = 5_000_000;
/** A spreadsheet has 1,024 columns at the least. */
const MOST_BALLS = 50;
const NAMES = ['id', 'label', 'color', 'data'] as const;

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
function quoted(value: unknown): string {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  const inert = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/.test(text) ? `'${text}` : text;
  return inert && `"${inert.replaceAll('"', '""')}"`;
}

function headed({ scene }: Source, name: string, kind: QuantityDimension): string {
  const unit = unitOf(kind, scene);
  return unit || !/^\w+$/.test(name) ? quoted(unit ? `${name} (${unit})` : name) : name;
}

/** Without the last digits, which are rounding. */
const tidied = (value: number): number => Number(value.toPrecision(11));

/** Runs the scene, and writes the rows that `watch` adds under these headings. */
async function table(
  bench: Source,
  job: Job,
  headings: readonly string[],
  watch: (add: (cells: Cell[]) => void) => Watch,
): Promise<Made> {
  const { seconds = 5, decimalComma } = job;
  const separator = decimalComma ? ';' : ',';
  const most = Math.min(MOST_ROWS, Math.floor(MOST_CELLS / headings.length));
  const written = (cell: Cell): string =>
    typeof cell === 'string'
      ? cell
      : Number.isNaN(cell)
        ? ''
        : `${cell}`.replace('.', decimalComma ? ',' : '.');
  const rows: string[] = [];
  let fullAt: number | undefined;
  const add = (cells: Cell[]): void => {
    if (rows.length < most) rows.push(cells.map(written).join(separator));
    else fullAt ??= tracker.world.time;
  };
  const tracker: Tracker = new Tracker(bench.scene, {
    frameRate: bench.plan.frameRate,
    ...watch(add),
  });
  await slicer(
    job,
    () => tracker.world.time / seconds,
  )((deadline) => tracker.runTo(seconds, deadline) || fullAt !== undefined);

  const end = fullAt !== undefined ? 'lab.full' : tracker.jammed ? 'lab.jammed' : 'lab.rows';
  return {
    // The mark in front tells Excel that it is UTF-8.
    content: new Blob([`\uFEFF${[headings.join(separator), ...rows].join('\r\n')}\r\n`], {
      type: 'text/csv',
    }),
    extension: 'csv',
    remark: bench.words.say(end, {
      count: rows.length,
      t: bench.words.number(fullAt ?? tracker.world.time, 6),
    }),
  };
}

/** A row at each interval, with each quantity of each ball and of all together. */
export async function runCsv(bench: Source, job: Job): Promise<Made> {
  const { scene, meter, words } = bench;
  const { length } = scene.balls;
  const subjects: Subject[] = [
    ...scene.balls.slice(0, MOST_BALLS).keys(),
    ...(length > 1 ? (['total'] as const) : []),
  ];
  const names = tellingQuantities(scene);
  const columns = subjects.flatMap((subject) => names.map((name) => ({ subject, name })));
  const headings = columns.map(({ subject, name }) =>
    headed(bench, `${bench.nameOf(subject)} ${name}`, bench.meter.quantities[name].dimension),
  );
  const made = await table(bench, job, [headed(bench, 'time', 'time'), ...headings], (add) => {
    const tick = (world: World, time: number): void => {
      const balls = meter.read(world);
      add([time, ...columns.map(({ name, subject }) => tidied(meter.value(name, balls, subject)))]);
    };
    return { clocks: [{ every: job.interval ?? 0.1, tick }] };
  });
  const crowded =
    length > MOST_BALLS ? ` ${words.say('lab.firstBalls', { count: MOST_BALLS })}` : '';
  return { ...made, suffix: 'run', remark: `${made.remark}${crowded}` };
}

/** A row for each impact. Those of one moment share their velocities, and the first has the energy lost. */
export async function impactsCsv(bench: Source, job: Job): Promise<Made> {
  const { scene, meter } = bench;
  const walls = wallsOf(scene);
  const used = NAMES.filter((key) => [...scene.balls, ...walls].some((item) => key in item));
  const velocities = ['ball', 'other'].flatMap((who) =>
    ['before', 'after'].flatMap((when) => ['vx', 'vy'].map((name) => `${who}_${name}_${when}`)),
  );
  const headings = [
    ...[headed(bench, 'time', 'time'), 'ball', 'other_kind', 'other_index'],
    ...[
      headed(bench, 'point_x', 'length'),
      headed(bench, 'point_y', 'length'),
      'normal_x',
      'normal_y',
    ],
    ...[headed(bench, 'impulse', 'momentum'), 'title'],
    ...used.flatMap((key) => [`ball_${key}`, `other_${key}`]),
    ...velocities.map((name) => headed(bench, name, 'speed')),
    headed(bench, 'energy_lost', 'energy'),
  ];
  let title = quoted(scene.title);
  const made = await table(bench, job, headings, (add) => ({
    onImpacts: (impacts, after, before) => {
      const sides = [meter.read(before()), meter.read(after)] as const;
      const lost = tidied(energyLost(collisionOf(impacts, scene, ...sides), meter));
      const { shift } = meter.driftOf(after);
      impacts.forEach((impact, index) => {
        const { time, other, point, normal, impulse } = impact;
        const [ball = 0, second] = placesIn(impact, scene);
        const met: (Named | undefined)[] = [
          scene.balls[ball],
          second === undefined
            ? walls[placeOfWall(other, scene.obstacles.length)]
            : scene.balls[second],
        ];
        add([
          ...[time, ball, other.kind, second ?? other.index, point.x - shift.x, point.y - shift.y],
          ...[normal.x, normal.y, impulse, title],
          ...used.flatMap((key) => met.map((item) => quoted(item?.[key]))),
          ...[ball, second ?? -1].flatMap((place) =>
            sides.flatMap((balls) =>
              (['vx', 'vy'] as const).map((name) => tidied(meter.value(name, balls, place))),
            ),
          ),
          index === 0 ? lost : '',
        ]);
        title = '';
      });
    },
  }));
  return { ...made, suffix: 'impacts' };
}
