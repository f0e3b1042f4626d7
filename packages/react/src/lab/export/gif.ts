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
      options: {
        palette: Colors;
        delay: number;
        transparent: boolean;
        transparentIndex: number;
        dispose: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}

const KEEP_FRAME = 1;

/** A GIF that loops for ever. A pixel that has not changed is left clear, which packs far smaller. */
export function gifEncoder(pen: Pen, frameRate: number): Encoder {
  const { GIFEncoder, quantize, applyPalette }: Gifenc = gifenc;
  const { width, height } = pen.canvas;
  const gif = GIFEncoder();
  let last: Uint32Array | undefined;
  return {
    add() {
      const { data } = pen.getImageData(0, 0, width, height);
      const palette = quantize(data, 255);
      const indices = applyPalette(data, palette);
      const pixels = new Uint32Array(data.buffer);
      const clear = palette.length;
      for (let at = 0; last && at < pixels.length; at++)
        if (pixels[at] === last[at]) indices[at] = clear;
      gif.writeFrame(indices, width, height, {
        palette: [...palette, [0, 0, 0]],
        delay: 1000 / frameRate,
        transparent: last !== undefined,
        transparentIndex: clear,
        dispose: KEEP_FRAME,
      });
      last = pixels;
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
