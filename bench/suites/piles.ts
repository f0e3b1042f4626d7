import { figure } from '../report/numbers.ts';
import { under, unless, type Target } from '../report/targets.ts';
import type { Panel, Section } from '../report/types.ts';
import {
  contests,
  faultsIn,
  oursIn,
  peersIn,
  pileOverlap,
  SETTLING_HEAD,
  settlingCells,
  type Contest,
} from './boxes.ts';

// Set tight, planck leaves no slack for balls to rest in, so a pile gets its defaults.
const ENGINES = ['Carom', 'planck', 'Rapier', 'Box2D v3', 'Matter'] as const;
const FRAMES = 300;
const KINDS = [
  { box: 'pile', name: 'no friction' },
  { box: 'pile with friction', name: 'friction' },
] as const;

export function pileTarget(contest: Contest): Target {
  const ours = oursIn(contest);
  const fastest = peersIn(contest).reduce((best, peer) => (peer.rate > best.rate ? peer : best));
  const target = under(
    `Pile of ${contest.title}`,
    3.5,
    ours.msPerFrame * fastest.rate,
    `× the time of ${fastest.name}`,
  );
  const mostOverlap = pileOverlap(ours.balls.length);
  const goal = `under 3.5× the fastest peer's time, overlap to ${figure(100 * mostOverlap)}%`;
  return unless(faultsIn(ours, mostOverlap), { ...target, goal });
}

function panelOf({ title, rows }: Contest): Panel {
  const bars = rows.map((row) => ({
    label: row.engine,
    // The fall is the cheap part, so a run that stopped early would look too good.
    value: row.stopped ? NaN : 1000 / row.msPerFrame,
    note: row.stopped
      ? `${row.stopped} after ${row.frames} of ${FRAMES} frames`
      : `overlap ${figure(row.overlap)} radii`,
    isOurs: row.engine === 'Carom',
  }));
  return { title, bars };
}

export async function piles(quick: boolean): Promise<Section> {
  const found: Contest[] = [];
  for (const { box, name } of KINDS) {
    const settings = { box, frames: FRAMES, seconds: quick ? 0 : 1, limitSeconds: 5 };
    const some = await contests(ENGINES, quick ? [10] : [100, 300, 1000], settings);
    found.push(...some.map(({ title, rows }) => ({ title: `${title}, ${name}`, rows })));
  }
  return {
    title: 'Piles',
    tables: found.map(({ title, rows }) => ({
      caption: `${title}, falling and settling for ${FRAMES} frames.`,
      head: SETTLING_HEAD,
      rows: rows.map(settlingCells),
    })),
    targets: found.map(pileTarget),
    chart: {
      name: 'piles',
      title: 'Frames a second in a pile with friction',
      panels: found.slice(found.length / 2).map(panelOf),
    },
  };
}
