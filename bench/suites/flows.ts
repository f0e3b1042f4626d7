import { FRAME_SECONDS } from '../engines/types.ts';
import { BOXES } from '../inputs/boxes.ts';
import { whole } from '../report/numbers.ts';
import { under, unless, unmet, type Target } from '../report/targets.ts';
import type { Section, Table } from '../report/types.ts';
import {
  contests,
  faultsIn,
  oursIn,
  pileOverlap,
  SETTLING_HEAD,
  settlingCells,
  type BoxRow,
} from './boxes.ts';

const ENGINES = ['Carom', 'Rapier', 'Box2D v3', 'Matter'] as const;
const WORKS = [
  { box: 'Galton board', name: 'Galton board', count: 1000, frames: 1200 },
  { box: 'hourglass', name: 'Hourglass', count: 400, frames: 600 },
] as const;

export async function flows(quick: boolean): Promise<Section> {
  const tables: Table[] = [];
  const targets: Target[] = [];
  for (const { box, name, frames, ...work } of WORKS) {
    const count = quick ? 30 : work.count;
    const { finish = NaN } = BOXES[box](count);
    const arrived = ({ balls }: BoxRow): number =>
      balls.filter(({ center }) => center.y > finish).length;
    const settings = { box, frames, seconds: 0, limitSeconds: 2 * frames * FRAME_SECONDS };
    for (const contest of await contests(ENGINES, [count], settings, false)) {
      const [title, ours] = [`${name} of ${contest.title}`, oursIn(contest)];
      tables.push({
        caption: `${title}, for ${whole(frames)} frames.`,
        head: [...SETTLING_HEAD, 'balls that arrive'],
        rows: contest.rows.map((row) => [...settlingCells(row), whole(arrived(row))]),
      });
      const faults = [
        ...faultsIn(ours, pileOverlap(count)),
        ...unmet({ 'balls stay behind': arrived(ours) >= 0.99 * count }),
      ];
      targets.push(
        unless(faults, under(title, 1000 * FRAME_SECONDS, ours.msPerFrame, ' ms a frame')),
      );
    }
  }
  return { title: 'Flows', tables, targets };
}
