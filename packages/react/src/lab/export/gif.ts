// @ts-expect-error -- it has no types
import * as gifenc from 'gifenc';
import type { Pen } from '../../painters/canvas.ts';
import type { Encoder } from './job.ts';

type Colors = number[][];

/** What is used of gifenc, which has no types of its own. */
interface Gifenc {
  readonly quantize: (rgba: Uint8ClampedArray, count: number) => Colors;
  readonly applyPalette: (rgba: Uint8ClampedArray, palette: Colors) => Uint8Array;
  readonly GIFEncoder: () => {
    writeFrame(
      pixels: Uint8Array,
      width: number,
      height: number,
      options: { palette: Colors; delay: number },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}

/** A GIF that loops for ever. */
export function gifEncoder(pen: Pen, frameRate: number): Encoder {
  const { GIFEncoder, quantize, applyPalette }: Gifenc = gifenc;
  const { width, height } = pen.canvas;
  const gif = GIFEncoder();
  return {
    add() {
      const { data } = pen.getImageData(0, 0, width, height);
      const palette = quantize(data, 256);
      gif.writeFrame(applyPalette(data, palette), width, height, {
        palette,
        delay: 1000 / frameRate,
      });
    },
    finish() {
      gif.finish();
      return Promise.resolve({
        content: new Blob([gif.bytes()], { type: 'image/gif' }),
        extension: 'gif',
      });
    },
  };
}
