import { figure, whole } from '../report/numbers.ts';
import { under } from '../report/targets.ts';
import type { Section } from '../report/types.ts';
import { isolated } from '../run/isolate.ts';

export async function edits(quick: boolean): Promise<Section> {
  const gas = quick ? { count: 100, frames: 2 } : { count: 5000, frames: 20 };
  const pegs = quick
    ? { fewCount: 100, count: 400, frames: 10 }
    : { fewCount: 100, count: 10_000, frames: 2000 };

  const turning = `One \`updateBall\` a frame among ${whole(gas.count)} balls, against none`;
  const found = [
    { work: turning, limit: 1.3, times: await isolated(turning, 'measureBallEdit', gas) },
  ];
  for (const by of ['move', 'updateObstacle'] as const) {
    const work = `A paddle by \`${by}\` among ${whole(pegs.count)} pegs, against ${pegs.fewCount}`;
    found.push({ work, limit: 4, times: await isolated(work, 'measurePaddle', { ...pegs, by }) });
  }
  return {
    title: 'Edits',
    tables: [
      {
        caption: 'Carom alone. A frame is the edit and the advance.',
        head: ['work', 'ms a frame', 'against, ms a frame'],
        rows: found.map(({ work, times: [base, edited] }) => [work, figure(edited), figure(base)]),
      },
    ],
    targets: found.map(({ work, limit, times: [base, edited] }) =>
      under(work, limit, edited / base, '×'),
    ),
  };
}
