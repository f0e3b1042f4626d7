import { svgToPng } from '../../export/files.ts';
import type { LabSetup } from '../../simulation/lab-props.ts';
import { benchOf } from '../bench.ts';
import { chartsToSvg } from '../charts/charts.ts';
import { impactsCsv, runCsv } from './csv.ts';
import { film, GIF, VIDEO } from './film.ts';
import { checkJob, slicer, type Job, type Made } from './job.ts';
import { pictureToSvg, shotOf } from './picture.ts';

export type LabFile =
  `${'picture' | 'charts'}${'Svg' | 'Png'}` | 'gif' | 'video' | 'runCsv' | 'impactsCsv';

/** The makers of a laboratory's files. Pictures are of the moment at which one is called. */
export type LabExports = Readonly<Record<LabFile, (job?: Job) => Promise<Made>>>;

export function exportsOf(setup: LabSetup): LabExports {
  const bench = benchOf(setup);
  const still =
    (draw: () => string, extension: 'svg' | 'png', suffix?: string) =>
    async (job: Job = {}): Promise<Made> => {
      await slicer(job, () => 0)((deadline) => bench.catchUp(deadline - performance.now()));
      const content =
        extension === 'png'
          ? await svgToPng(draw())
          : new Blob([draw()], { type: 'image/svg+xml' });
      if (!content) throw new Error(bench.words.say('lab.noPng'));
      return { content, extension, suffix };
    };
  const picture = (): string => pictureToSvg(bench);
  const charts = (): string => chartsToSvg(bench, shotOf(bench).palette);
  return {
    pictureSvg: still(picture, 'svg'),
    picturePng: still(picture, 'png'),
    chartsSvg: still(charts, 'svg', 'graphs'),
    chartsPng: still(charts, 'png', 'graphs'),
    gif: async (job) => film(bench, checkJob(job), GIF),
    video: async (job) => film(bench, checkJob(job), VIDEO),
    runCsv: async (job) => runCsv(bench, checkJob(job)),
    impactsCsv: async (job) => impactsCsv(bench, checkJob(job)),
  };
}
