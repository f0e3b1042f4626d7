import { chromium } from 'playwright';
import { browserLaunchOptions } from '../../tooling/browser.ts';
import { measureDrag, measurePlay, type FrameCost } from '../browser/measure.ts';
import { RELEASED, withReleased } from '../browser/released.ts';
import { withPage } from '../browser/serve.ts';
import { BOXES, sceneOf } from '../inputs/boxes.ts';
import { figure, whole } from '../report/numbers.ts';
import { timesFastest, under, unless, unmet } from '../report/targets.ts';
import type { Section } from '../report/types.ts';
import { build } from '../run/prepare.ts';
import { announce } from '../run/progress.ts';

const LEAST_PACE = 0.95;

function rowOf(work: string, { frames, scriptMs, threadMs }: FrameCost): string[] {
  return [work, whole(frames), figure(scriptMs), figure(threadMs)];
}

/** Serves today's page, and after it the released one if git has it. */
function withPages<Result>(
  visit: (urls: [string, ...string[]]) => Promise<Result>,
): Promise<Result> {
  return withPage({}, (url) =>
    withReleased((entries) =>
      entries ? withPage(entries, (old) => visit([url, old])) : visit([url]),
    ),
  );
}

export async function browser(quick: boolean): Promise<Section> {
  const size = quick
    ? { moves: 10, balls: 200, seconds: 1 }
    : { moves: 240, balls: 2000, seconds: 4 };
  const dragging = 'Dragging the ball of `<BallArcScene/>`';
  const playing = `\`<Simulation/>\` with ${whole(size.balls)} balls`;
  build('react');
  announce('building the pages');
  const { drag, before, play, version } = await withPages(async (urls) => {
    const program = await chromium.launch(browserLaunchOptions());
    try {
      announce(dragging);
      const drag = await measureDrag(program, urls[0], size.moves);
      const before = urls[1] ? await measureDrag(program, urls[1], size.moves) : undefined;
      announce(playing);
      const play = await measurePlay(
        program,
        urls[0],
        sceneOf(BOXES.gas(size.balls)),
        size.seconds,
      );
      return { drag, before, play, version: program.version() };
    } finally {
      await program.close();
    }
  });
  const release = before
    ? `Release 0.1.0 was built from commit ${RELEASED}, with the same React and Konva.`
    : `Release 0.1.0 was not measured, since this copy's history lacks commit ${RELEASED}.`;
  return {
    title: 'In Chromium',
    versions: [`Chromium ${version}`],
    tables: [
      {
        caption: `The simulation drew ${figure(play.framesPerSecond)} frames a second, and its clock ran at ${whole(100 * play.pace)}% of real time. ${release}`,
        head: ['work', 'frames', 'script, ms a frame', 'whole main thread, ms a frame'],
        rows: [
          rowOf(dragging, drag),
          ...(before ? [rowOf('The same drag in release 0.1.0', before)] : []),
          rowOf(playing, play),
        ],
      },
    ],
    targets: [
      before
        ? timesFastest(dragging, 2, 1 / drag.scriptMs, [
            { name: 'release 0.1.0', rate: 1 / before.scriptMs },
          ])
        : under(dragging, 4, drag.scriptMs, ' ms of script'),
      unless(
        unmet({ 'it falls behind real time': play.pace >= LEAST_PACE }),
        under(playing, 8, play.scriptMs, ' ms of script'),
      ),
    ],
  };
}
