import type { Engine } from '../engines/roster.ts';
import type { Spread } from '../judge/sweeps.ts';
import type { SweepResult } from '../measure/sweeps.ts';
import { figure, whole } from '../report/numbers.ts';
import { timesFastest, unless, unmet, type Target } from '../report/targets.ts';
import type { Panel, Section, Table } from '../report/types.ts';
import { isolated } from '../run/isolate.ts';

const PEERS: Engine[] = ['planck', 'planck, tight', 'Rapier', 'Box2D v3'];
const WORKS = [
  { kind: 'circle', title: 'Ball against circle', goal: 10, others: ['bare formula'] },
  { kind: 'arc', title: 'Ball against arc', goal: 20, others: [] },
] as const;
// In radii and in degrees: far above the reference's own error, far below single precision's.
const EXACT = 1e-8;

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

function targetOf(title: string, goal: number, rows: Row[]): Target {
  const ours = rows.find(({ engine }) => engine === 'Carom') as Row;
  const peers = rows
    .filter(({ engine }) => PEERS.includes(engine))
    .map(({ engine, perSecond }) => ({ name: engine, rate: perSecond }));
  const faults = unmet({
    'hits are wrong': ours.wrong === 0,
    'contacts are inexact': ours.place.worst < EXACT && ours.normal.worst < EXACT,
  });
  return unless(faults, timesFastest(title, goal, ours.perSecond, peers));
}

export async function sweeps(quick: boolean): Promise<Section> {
  const size = quick ? { count: 512, seconds: 0.05 } : { count: 8192, seconds: 1.2 };
  const found = [];
  for (const { kind, title, goal, others } of WORKS) {
    const rows: Row[] = [];
    for (const engine of ['Carom', ...PEERS, 'Box2D v3, t alone', ...others] as const) {
      const job = { engine, kind, ...size };
      rows.push({ engine, ...(await isolated(`${title}, ${engine}`, 'measureSweeps', job)) });
    }
    found.push({ title, goal, rows });
  }
  return {
    title: 'Sweeps',
    tables: found.map(({ title, rows }) => tableOf(title, size.count, rows)),
    targets: found.map(({ title, goal, rows }) => targetOf(title, goal, rows)),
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
