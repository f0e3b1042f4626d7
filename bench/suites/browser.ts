import { chromium } from 'playwright';
import { browserLaunchOptions } from '../../tooling/browser.ts';
import { measureDrag, measurePlay, type FrameCost } from '../browser/measure.ts';
import { withPage } from '../browser/serve.ts';
import { BOXES, sceneOf } from '../inputs/boxes.ts';
import { figure, whole } from '../report/numbers.ts';
import { under, unless, unmet } from '../report/targets.ts';
import type { Section } from '../report/types.ts';
import { build } from '../run/prepare.ts';
import { announce } from '../run/progress.ts';

const LEAST_PACE = 0.95;

function rowOf(work: string, { frames, scriptMs, threadMs }: FrameCost): string[] {
  return [work, whole(frames), figure(scriptMs), figure(threadMs)];
}

export async function browser(quick: boolean): Promise<Section> {
  const size = quick
    ? { moves: 10, balls: 200, seconds: 1 }
    : { moves: 240, balls: 2000, seconds: 5 };
  const dragging = 'Dragging the ball of `<BallArcScene/>`';
  const playing = `\`<Simulation/>\` with ${whole(size.balls)} balls`;
  build('react');
  announce('building the page');
  const { drag, play, version } = await withPage(async (url) => {
    const program = await chromium.launch(browserLaunchOptions());
    try {
      announce(dragging);
      const drag = await measureDrag(program, url, size.moves);
      announce(playing);
      const play = await measurePlay(program, url, sceneOf(BOXES.gas(size.balls)), size.seconds);
      return { drag, play, version: program.version() };
    } finally {
      await program.close();
    }
  });
  return {
    title: 'In Chromium',
    versions: [`Chromium ${version}`],
    tables: [
      {
        caption: `The simulation drew ${figure(play.framesPerSecond)} frames a second, and its clock ran at ${whole(100 * play.pace)}% of real time.`,
        head: ['work', 'frames', 'script, ms a frame', 'whole main thread, ms a frame'],
        rows: [rowOf(dragging, drag), rowOf(playing, play)],
      },
    ],
    targets: [
      under(dragging, 4, drag.scriptMs, ' ms of script'),
      unless(
        unmet({ 'it falls behind real time': play.pace >= LEAST_PACE }),
        under(playing, 8, play.scriptMs, ' ms of script'),
      ),
    ],
  };
}
