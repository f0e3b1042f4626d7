import type { CallResult } from '../measure/obstacles.ts';
import { figure, whole } from '../report/numbers.ts';
import { timesFastest, unless, unmet, type Target } from '../report/targets.ts';
import type { Section } from '../report/types.ts';
import { isolated } from '../run/isolate.ts';

export async function obstacles(quick: boolean): Promise<Section> {
  const job = quick
    ? { shapes: 300, moves: 32, seconds: 0.02 }
    : { shapes: 10_000, moves: 200, seconds: 0.6 };
  const among = `among ${whole(job.shapes)} shapes`;
  const found = await isolated(`One ball ${among}`, 'measureObstacles', job);

  const targetOf = ({ name, scanSeconds, preparedSeconds, differences }: CallResult): Target => {
    const scan = { name: 'a plain scan', rate: 1 / scanSeconds };
    const faults = unmet({
      'answers differ': differences === 0,
      'hits are wrong': found.wrong === 0,
    });
    return unless(
      faults,
      timesFastest(`Prepared \`${name}\` ${among}`, 50, 1 / preparedSeconds, [scan]),
    );
  };
  return {
    title: 'Many fixed shapes',
    tables: [
      {
        caption: `One ball ${among}. \`prepareObstacles\` took ${figure(1000 * found.prepareSeconds)} ms, and ${found.wrong} of ${job.moves} prepared sweeps disagree with the reference.`,
        head: ['call', 'plain list, µs', 'prepared, µs', 'answers that differ'],
        rows: found.calls.map(({ name, scanSeconds, preparedSeconds, differences }) => [
          `\`${name}\``,
          figure(1e6 * scanSeconds),
          figure(1e6 * preparedSeconds),
          whole(differences),
        ]),
      },
    ],
    targets: found.calls.map(targetOf),
  };
}
