import type { Rect, SceneUnits } from '@carom/core';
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

/** On screen, a figure may also have buttons that zoom. */
export interface ScreenOptions extends BackdropOptions {
  readonly panZoom?: boolean;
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

/** Numbers stand on the grid's lines, unless those are far apart or would make them long. */
function numberStep(view: View, spacing: number): number {
  const least = 56 / view.scale;
  const round = roundStep(least);
  const ratio = Math.max(round / spacing, spacing / round);
  const isBetweenLines = spacing < 4 * round && Math.abs(ratio - Math.round(ratio)) > 1e-9;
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

/**
 * The corners that buttons cover. That of Present is kept free with or without the button, so that
 * an export has its words where the screen has them.
 */
function buttonCorners({ panZoom }: ScreenOptions, { width, height }: View): Rect[] {
  const present = { x: width - 36, y: height - 34, width: 36, height: 34 };
  return panZoom ? [present, { x: width - 100, y: 0, width: 100, height: 36 }] : [present];
}

/** "x (m)" and "y (m)", at the far end of each axis and across it from its numbers. */
function axisNames(unit: string, view: View, corners: readonly Rect[]): Caption[] {
  const origin = view.toScreen({ x: 0, y: 0 });
  return (['x', 'y'] as const).map((axis) => {
    const { text, width, height } = measure(`${axis} (${unit})`, false, view.width / 2);
    const [right, bottom] = [view.width - width - 4, view.height - height - 3];
    // Numbers that have gone to an edge are there already.
    const x = axis === 'x' ? right : clamp(origin.x + 5, 36, right);
    const y = axis === 'x' ? clamp(origin.y - height - 2, 18, bottom - 14) : view.yUp ? 3 : bottom;
    const box = { x, y, width, height };
    const corner = corners.find((one) => intersects(one, box));
    if (corner) box.x = corner.x - width;
    return { text, box, math: false, color: 'muted' };
  });
}

/** The grid and the axes, in pixels. */
export interface Backdrop {
  readonly strokes: Stroke[];
  readonly captions: Caption[];
  /** The room of its captions and of the buttons, which labels keep out of. */
  readonly taken: Rect[];
}

export function backdrop(options: ScreenOptions, view: View): Backdrop {
  const { grid, axes, units } = options;
  const corners = buttonCorners(options, view);
  const strokes: Stroke[] = [];
  const chosen = typeof grid === 'number' && grid * view.scale >= CLOSEST_LINES;
  const step = chosen ? grid : roundStep(24 / view.scale);
  if (grid) {
    const { x, y, width, height } = view.visible;
    const paths = rules(multiples(step, x, width), multiples(step, y, height), view);
    strokes.push({ ...HAIRLINE, paths, color: 'grid' });
  }
  if (axes) strokes.push({ ...HAIRLINE, paths: rules([0], [0], view), color: 'muted' });
  if (!axes) return { strokes, captions: [], taken: corners };
  const names = units?.length ? axisNames(units.length, view, corners) : [];
  const taken = [...corners, ...names.map(({ box }) => box)];
  const numbers = axisNumbers(view, numberStep(view, grid ? step : Infinity), Boolean(grid)).filter(
    ({ box }) => !taken.some((other) => intersects(other, box)),
  );
  taken.push(...numbers.map(({ box }) => box));
  return { strokes, captions: [...numbers, ...names], taken };
}
