// What every chart is made of. A chart is a list of SVG elements, for the page and for export alike.
import type { Vec } from '@carom/core';
import { rounded } from '../../drawing/path.ts';
import { measure } from '../../drawing/text.ts';
import { roundStep } from '../../drawing/view.ts';
import type { SvgNode } from '../../painters/svg.ts';
import type { Color } from '../../theme/palette.ts';

/** Colours in `fill` and `stroke` may be tones: whoever shows the chart resolves them. */
export interface Chart {
  /** What it shows, and then its present values, for a screen reader. */
  readonly description: string;
  readonly height: number;
  readonly nodes: readonly SvgNode[];
  /** The time that a pixel of a graph stands for. */
  readonly timeAt?: (pixel: Vec) => number;
}

export interface Scale {
  readonly low: number;
  readonly high: number;
  readonly ticks: readonly number[];
}

/** Round ends and about `count` ticks. It always holds zero, so that a constant looks like one. */
export function scaleFor(values: Iterable<number>, count: number, least: number = 0): Scale {
  let [min, max] = [0, 0];
  for (const value of values) {
    if (value < min) min = value;
    if (value > max) max = value;
  }
  const step = Math.max(least, roundStep(((max - min || 1) / count) * (1 - 1e-9)));
  const first = Math.floor(min / step + 1e-9);
  const last = Math.max(first + 1, Math.ceil(max / step - 1e-9));
  const ticks = Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
  return { low: first * step, high: last * step, ticks };
}

/** Maps a scale onto the pixels from `from` to `to`. */
export function along({ low, high }: Scale, from: number, to: number): (value: number) => number {
  return (value) => from + ((to - from) * (value - low)) / (high - low);
}

export function widthOf(words: string): number {
  return measure(words, false, Infinity).width;
}

export function text(
  words: string,
  { x, y }: Vec,
  textAnchor: string,
  fill: Color = 'muted',
): SvgNode {
  return {
    tag: 'text',
    attributes: { x: rounded(x), y: rounded(y), textAnchor, fill },
    text: words,
  };
}

export function heading(words: string, width: number): SvgNode {
  const { attributes, ...node } = text(
    measure(words, false, width * 1.1).text,
    { x: 0, y: 13 },
    'start',
    'ink',
  );
  return { ...node, attributes: { ...attributes, fontWeight: 600 } };
}

/** A line through the points, broken wherever one has no value. */
export function stroke(
  points: readonly Vec[],
  color: Color,
  strokeWidth: number,
  strokeDasharray?: string,
): SvgNode {
  let [d, last, command] = ['', '', 'M'];
  for (const { x, y } of points) {
    const place = Number.isFinite(x + y) ? `${rounded(x)} ${rounded(y)}` : '';
    if (place && place !== last) d += command + place;
    [last, command] = [place, place ? 'L' : 'M'];
  }
  return {
    tag: 'path',
    attributes: { d, fill: 'none', stroke: color, strokeWidth, strokeDasharray },
  };
}

export interface KeyEntry {
  readonly words: string;
  readonly color: Color;
  readonly dash?: string;
}

/** A key in columns of one width, so that it stands still as its numbers change. */
export function key(
  entries: readonly KeyEntry[],
  top: number,
  width: number,
): { nodes: SvgNode[]; bottom: number } {
  const columns = Math.max(1, Math.min(entries.length, Math.floor(width / 135)));
  const room = Math.min(width / columns, entries.length > 1 ? 190 : width);
  const nodes = entries.flatMap(({ words, color, dash }, index) => {
    const [x, y] = [room * (index % columns), top + 8 + 17 * Math.floor(index / columns)];
    return [
      stroke(
        [
          { x: x + 1, y },
          { x: x + 19, y },
        ],
        color,
        2,
        dash,
      ),
      text(measure(words, false, room - 16).text, { x: x + 24, y: y + 4 }, 'start', 'ink'),
    ];
  });
  return { nodes, bottom: top + 17 * Math.ceil(entries.length / columns) + 2 };
}

/** Level lines with their numbers. `left` is where the plot then begins. */
export function levels(
  scale: Scale,
  toY: (value: number) => number,
  right: number,
  number: (value: number) => string,
): { nodes: SvgNode[]; left: number } {
  const left = 8 + Math.max(24, ...scale.ticks.map((tick) => widthOf(number(tick))));
  const nodes = scale.ticks.flatMap((tick) => {
    const y = toY(tick);
    return [
      stroke(
        [
          { x: left, y },
          { x: right, y },
        ],
        'muted',
        tick === 0 ? 1 : 0.25,
      ),
      text(number(tick), { x: left - 5, y: y + 4 }, 'end'),
    ];
  });
  return { nodes, left };
}
