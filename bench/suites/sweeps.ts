import type { Engine } from '../engines/roster.ts';
import type { Spread } from '../judge/sweeps.ts';
import type { SweepResult } from '../measure/sweeps.ts';
import { figure, whole } from '../report/numbers.ts';
import { timesFastest, unless, unmet, type Target } from '../report/targets.ts';
import type { Panel, Section, Table } from '../report/types.ts';
import { isolated } from '../run/isolate.ts';
import { race } from '../run/race.ts';

const PEERS: Engine[] = ['planck', 'planck, tight', 'Rapier', 'Box2D v3'];
// In radii and in degrees: far above the reference's own error, far below single precision's.
const EXACT = 1e-8;
// The track's tolerance, in radii. Along a glancing move the error is greater, so the median is judged.
const FITTED = 2e-4;

const isExact = ({ place, normal }: Row): boolean => place.worst < EXACT && normal.worst < EXACT;
const isFitted = ({ place }: Row): boolean => place.median < FITTED;

const WORKS = [
  { kind: 'circle', title: 'Ball against circle', goal: 10, count: 8192, isTrue: isExact },
  { kind: 'arc', title: 'Ball against arc', goal: 20, count: 8192, isTrue: isExact },
  {
    kind: 'arc, inside',
    title: 'Ball against arc, a third from inside',
    goal: 20,
    count: 8192,
    isTrue: isExact,
  },
  {
    kind: 'track',
    title: 'Ball against a track of 200 curves',
    goal: 10,
    count: 2048,
    isTrue: isFitted,
  },
] as const;

type Row = SweepResult & { readonly engine: Engine };

const spreadText = ({ median, worst }: Spread): string =>
  Number.isNaN(median) ? 'none given' : `${figure(median)} / ${figure(worst)}`;

function tableOf(title: string, count: number, rows: Row[]): Table {
  return {
    caption: `${title}: ${whole(count)} moves, of which ${whole(rows[0]?.hits ?? NaN)} hit. Errors are median / worst.`,
    head: [
      'engine',
      'million a second',
      'wrong hits',
      'place error, radii',
      'normal error, °',
      'bytes a miss',
    ],
    rows: rows.map((row) => [
      row.engine,
      figure(row.perSecond / 1e6),
      whole(row.wrong),
      spreadText(row.place),
      spreadText(row.normal),
      whole(row.bytesPerMiss),
    ]),
  };
}

function panelOf(title: string, rows: Row[]): Panel {
  const bars = rows.map(({ engine, perSecond, wrong, normal }) => ({
    label: engine,
    value: perSecond / 1e6,
    note: `${whole(wrong)} wrong, ${Number.isNaN(normal.median) ? 'no normal' : `median normal error ${figure(normal.median)}°`}`,
    isOurs: engine === 'Carom',
  }));
  return { title, bars };
}

function targetOf({ title, goal, isTrue }: (typeof WORKS)[number], rows: Row[]): Target {
  const ours = rows.find(({ engine }) => engine === 'Carom') as Row;
  const peers = rows
    .filter(({ engine }) => PEERS.includes(engine))
    .map(({ engine, perSecond }) => ({ name: engine, rate: perSecond }));
  const faults = unmet({
    'hits are wrong': ours.wrong === 0,
    'contacts are inexact': isTrue(ours),
  });
  return unless(faults, timesFastest(title, goal, ours.perSecond, peers));
}

export async function sweeps(quick: boolean): Promise<Section> {
  const found = [];
  for (const work of WORKS) {
    const { kind, title } = work;
    const size = quick ? { count: 256, seconds: 0.05 } : { count: work.count, seconds: 0.8 };
    const others: Engine[] = kind === 'circle' ? ['bare formula'] : [];
    const rows = await race(
      title,
      ['Carom', ...PEERS, 'Box2D v3, t alone', ...others],
      (label, engine) => isolated(label, 'measureSweeps', { engine, kind, ...size }),
      ({ engine, perSecond }) => (PEERS.includes(engine) ? perSecond : 0),
    );
    found.push({ work, title, count: size.count, rows });
  }
  return {
    title: 'Sweeps',
    tables: found.map(({ title, count, rows }) => tableOf(title, count, rows)),
    targets: found.map(({ work, rows }) => targetOf(work, rows)),
    chart: {
      name: 'sweeps',
      title: 'Million sweeps a second',
      panels: found.map(({ title, rows }) =>
        panelOf(
          title,
          rows.filter(({ engine }) => engine !== 'bare formula'),
        ),
      ),
    },
  };
}
