import { formatNumber } from '../words/numbers.ts';
import { line, type Path } from './path.ts';
import type { Stroke } from './strokes.ts';
import { measure, type Caption } from './text.ts';
import { clamp, roundStep, type View } from './view.ts';

/** What lies behind the marks. */
export interface BackdropOptions {
  /** Draws a grid: `true` for a spacing that suits the zoom, or a spacing in the scene's units. */
  readonly grid?: boolean | number;
  /** Draws the x and y axes, with numbers. */
  readonly axes?: boolean;
}

const HAIRLINE = { width: 1, dash: [], fillOpacity: 0, opacity: 1 };
const CLOSEST_LINES = 6;

function multiples(step: number, from: number, length: number): number[] {
  const first = Math.ceil(from / step);
  const count = Math.floor((from + length) / step) - first + 1;
  return Array.from({ length: clamp(count, 0, 2000) }, (_, index) => (first + index) * step);
}

function rules(xs: number[], ys: number[], view: View): Path[] {
  const { toScreen, width, height } = view;
  return [
    ...xs.map((at) => toScreen({ x: at, y: 0 }).x).map((x) => line({ x, y: 0 }, { x, y: height })),
    ...ys.map((at) => toScreen({ x: 0, y: at }).y).map((y) => line({ x: 0, y }, { x: width, y })),
  ];
}

function axisNumbers(view: View): Caption[] {
  const { visible, toScreen } = view;
  const step = roundStep(56 / view.scale);
  const origin = toScreen({ x: 0, y: 0 });
  const captions: Caption[] = [];
  for (const axis of ['x', 'y'] as const) {
    const length = axis === 'x' ? visible.width : visible.height;
    for (const value of multiples(step, visible[axis], length)) {
      const { text, width, height } = measure(formatNumber(value, 12), false, view.width);
      const at = toScreen({ x: value, y: value });
      // An axis that is out of view leaves its numbers along the nearest edge.
      const x =
        axis === 'x' ? at.x - width / 2 : clamp(origin.x - width - 3, 3, view.width - width);
      const y = axis === 'y' ? at.y - height / 2 : clamp(origin.y + 3, 2, view.height - height);
      const inside = x >= 0 && y >= 0 && x + width <= view.width && y + height <= view.height;
      if (value !== 0 && inside) {
        captions.push({ text, box: { x, y, width, height }, math: false, color: 'muted' });
      }
    }
  }
  return captions;
}

export function backdrop(
  { grid, axes }: BackdropOptions,
  view: View,
): { strokes: Stroke[]; captions: Caption[] } {
  const strokes: Stroke[] = [];
  if (grid) {
    const { x, y, width, height } = view.visible;
    const chosen = grid !== true && grid * view.scale >= CLOSEST_LINES;
    const step = chosen ? grid : roundStep(24 / view.scale);
    const paths = rules(multiples(step, x, width), multiples(step, y, height), view);
    strokes.push({ ...HAIRLINE, paths, color: 'grid' });
  }
  if (axes) strokes.push({ ...HAIRLINE, paths: rules([0], [0], view), color: 'muted' });
  return { strokes, captions: axes ? axisNumbers(view) : [] };
}
