import { backdrop } from '../../drawing/backdrop.ts';
import { layOutLabels } from '../../drawing/labels.ts';
import { strokesOf } from '../../drawing/strokes.ts';
import { paintCaptions, paintStrokes, type Pen } from '../../painters/canvas.ts';
import { frameOf } from '../../simulation/playback/frame.ts';
import { Playback } from '../../simulation/playback/playback.ts';
import type { Bench } from '../bench.ts';
import { painterOf } from '../marks/picture.ts';
import { Log } from '../measure/log.ts';
import { slicer, type Encoder, type Job, type Made } from './job.ts';
import { shotOf } from './picture.ts';

/** Null if this browser cannot. */
type Open = (pen: Pen, frameRate: number) => Encoder | Promise<Encoder | null>;

export interface Format {
  readonly frameRate: number;
  /** In pixels, of the longer side. */
  readonly size: number;
  readonly mostSeconds: number;
  /** The file beside carom.js that holds the encoder. */
  readonly file: string;
  readonly load: () => Promise<Open>;
}

// A GIF counts in hundredths of a second, which 25 frames divide.
export const GIF: Format = {
  ...{ frameRate: 25, size: 720, mostSeconds: 60 },
  file: 'carom-gif.js',
  load: async () => (await import('./gif.ts')).gifEncoder,
};

export const VIDEO: Format = {
  ...{ frameRate: 30, size: 1280, mostSeconds: 300 },
  file: 'carom-video.js',
  load: async () => (await import('./video.ts')).videoEncoder,
};

/** The run from its start at the chosen speed. Each frame is computed, so none is dropped. */
export async function film(
  bench: Bench,
  job: Job,
  { frameRate, size, mostSeconds, file, load }: Format,
): Promise<Made> {
  const { setup, words, scene, plan } = bench;
  const { speed } = setup.world;
  const length = (job.seconds ?? 5) / speed;
  if (length > mostSeconds)
    throw new Error(words.say('lab.tooLong', { seconds: length, most: mostSeconds }));
  const { view, palette, options } = shotOf(bench);
  const ratio = size / Math.max(view.width, view.height);
  // Video codecs take only even sizes.
  const [width, height] = [view.width, view.height].map(
    (side) => 2 * Math.ceil((side * ratio) / 2 - 1e-6),
  );
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  const open = await load().catch((cause: unknown) => {
    throw new Error(words.say('lab.noEncoder', { file }), { cause });
  });
  const encoder = pen && (await open(pen, frameRate));
  if (!pen || !encoder) throw new Error(words.say('lab.noVideo'));

  const { recording } = new Playback(scene, plan.frameRate);
  recording.trailSeconds = setup.trailSeconds ?? 2;
  const log = new Log(bench.meter, { ...plan, probes: [], collisions: false });
  const [glyphsOf, behind] = [painterOf(bench, view.scale), backdrop(options, view)];
  const paint = (): void => {
    const glyphs = glyphsOf(frameOf(recording.world, recording.traces, recording.history), log);
    const { captions, leaders } = layOutLabels(
      glyphs.filter((glyph) => 'text' in glyph),
      view,
    );
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    pen.fillStyle = palette.paper;
    pen.fillRect(0, 0, view.width + 4, view.height + 4);
    paintStrokes(pen, behind.strokes, palette);
    paintCaptions(pen, behind.captions, palette);
    paintStrokes(pen, [...glyphs.flatMap((glyph) => strokesOf(glyph, view)), ...leaders], palette);
    paintCaptions(pen, captions, palette);
  };

  const count = Math.max(1, Math.round(length * frameRate));
  let index = 0;
  const inSlices = slicer(job, () => index / count);
  try {
    for (; index < count; index++) {
      const time = (index * speed) / frameRate;
      await inSlices(
        (deadline) =>
          recording.runTo(time, deadline).done &&
          (!bench.looksBack || log.tracker.runTo(time, deadline)),
      );
      paint();
      await encoder.add(index);
    }
    return await encoder.finish();
  } catch (error) {
    await encoder.cancel?.();
    throw error;
  }
}
