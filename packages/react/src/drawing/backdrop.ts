import type { SceneUnits } from '@carom/core';
import { formatNumber } from '../words/numbers.ts';
import { line, type Path } from './path.ts';
import type { Stroke } from './strokes.ts';
import { measure, type Caption } from './text.ts';
import { clamp, intersects, roundStep, type View } from './view.ts';

/** What lies behind the marks. */
export interface BackdropOptions {
  /** Draws a grid: `true` for a spacing that suits the zoom, or a spacing in the scene's units. */
  readonly grid?: boolean | number;
  /** Draws the x and y axes, with numbers. */
  readonly axes?: boolean;
  /** The names of the scene's units, for the axes. */
  readonly units?: SceneUnits;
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

/** Numbers stand on the lines of a finer grid, unless its spacing would make them long. */
function numberStep(view: View, spacing: number): number {
  const least = 56 / view.scale;
  const round = roundStep(least);
  const lines = round / spacing;
  const isBetweenLines = lines > 1 && Math.abs(lines - Math.round(lines)) > 1e-9;
  return isBetweenLines && Number(spacing.toPrecision(3)) === spacing
    ? spacing * roundStep(Math.max(1, least / spacing))
    : round;
}

function axisNumbers(view: View, step: number, hasGrid: boolean): Caption[] {
  const { visible, toScreen } = view;
  const origin = toScreen({ x: 0, y: 0 });
  // A floor just under the axis would strike its numbers out. The grid's lines lead down to the edge.
  const row = hasGrid && view.yUp && origin.y > 0.75 * view.height ? Infinity : origin.y + 3;
  const captions: Caption[] = [];
  for (const axis of ['x', 'y'] as const) {
    const length = axis === 'x' ? visible.width : visible.height;
    for (const value of multiples(step, visible[axis], length)) {
      const { text, width, height } = measure(formatNumber(value, 12), false, view.width);
      const at = toScreen({ x: value, y: value });
      // An axis that is out of view leaves its numbers along the nearest edge.
      const x =
        axis === 'x' ? at.x - width / 2 : clamp(origin.x - width - 3, 3, view.width - width);
      const y = axis === 'y' ? at.y - height / 2 : clamp(row, 2, view.height - height);
      const inside = x >= 0 && y >= 0 && x + width <= view.width && y + height <= view.height;
      if (value !== 0 && inside) {
        captions.push({ text, box: { x, y, width, height }, math: false, color: 'muted' });
      }
    }
  }
  return captions;
}

/** "x (m)" and "y (m)", at the far end of each axis and across it from its numbers. */
function axisNames(unit: string, view: View): Caption[] {
  const origin = view.toScreen({ x: 0, y: 0 });
  return (['x', 'y'] as const).map((axis) => {
    const { text, width, height } = measure(`${axis} (${unit})`, false, view.width / 2);
    const [right, bottom] = [view.width - width - 4, view.height - height - 3];
    // Numbers that have gone to an edge are there already.
    const x = axis === 'x' ? right : clamp(origin.x + 5, 36, right);
    const y = axis === 'x' ? clamp(origin.y - height - 2, 18, bottom - 14) : view.yUp ? 3 : bottom;
    return { text, box: { x, y, width, height }, math: false, color: 'muted' };
  });
}

export function backdrop(
  { grid, axes, units }: BackdropOptions,
  view: View,
): { strokes: Stroke[]; captions: Caption[] } {
  const strokes: Stroke[] = [];
  const chosen = typeof grid === 'number' && grid * view.scale >= CLOSEST_LINES;
  const step = chosen ? grid : roundStep(24 / view.scale);
  if (grid) {
    const { x, y, width, height } = view.visible;
    const paths = rules(multiples(step, x, width), multiples(step, y, height), view);
    strokes.push({ ...HAIRLINE, paths, color: 'grid' });
  }
  if (axes) strokes.push({ ...HAIRLINE, paths: rules([0], [0], view), color: 'muted' });
  if (!axes) return { strokes, captions: [] };
  const names = units?.length ? axisNames(units.length, view) : [];
  const numbers = axisNumbers(view, numberStep(view, grid ? step : Infinity), Boolean(grid)).filter(
    ({ box }) => !names.some((name) => intersects(name.box, box)),
  );
  return { strokes, captions: [...numbers, ...names] };
}
