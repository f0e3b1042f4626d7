import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from 'mediabunny';
import type { Pen } from '../../painters/canvas.ts';
import type { Encoder } from './job.ts';

/** H.264 in MP4, which every slide program plays, or else WebM. Null if the browser encodes neither. */
export async function videoEncoder({ canvas }: Pen, frameRate: number): Promise<Encoder | null> {
  const quality = new Quality('high');
  const { width, height } = canvas;
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], {
    width,
    height,
    quality,
  });
  if (!codec) return null;
  const format =
    codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, quality });
  output.addVideoTrack(source, { frameRate });
  await output.start();
  return {
    add: (index) => source.add(index / frameRate, 1 / frameRate),
    cancel: () => output.cancel(),
    async finish() {
      await output.finalize();
      const content = new Blob([output.target.buffer ?? ''], { type: format.mimeType });
      return { content, extension: format.fileExtension.slice(1) };
    },
  };
}
