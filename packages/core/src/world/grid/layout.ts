import type { Balls } from '../state/balls.ts';
import type { Directory } from '../state/directory.ts';
import { Mover } from '../state/leg.ts';

/** A cell is this much wider than its largest ball, since a ball may overstay a little. */
export const CELL_PER_RADIUS: number = 2.05;
/** So few balls are quicker to compare all with all than to track through cells. */
export const FEW_BALLS: number = 12;
const SAMPLE_SIZE = 400;
const BALLS_PER_CELL = 0.75;
const MOST_CELLS_ACROSS = 2 ** 29;

/** What a grid needs of its world. */
export interface Crowd {
  readonly balls: Balls;
  readonly directory: Directory;
  readonly ticker: { readonly members: readonly number[] };
  readonly now: number;
}

/** Balls in islands are close together and seldom change cells, so the finest cells suit them. */
export function isPiled({ ticker, directory }: Crowd): boolean {
  return ticker.members.length > directory.ball.count / 8;
}

/** Where the finest cells lie. The outermost run on for ever, so a ball that flies off costs nothing. */
export interface Layout {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly cell: number;
  /** Finer cells than this would send many balls to coarser levels. */
  readonly finest: number;
  /** A cloud that moves as one takes its grid along: from this time, at this velocity, falling or not. */
  readonly since: number;
  readonly vx: number;
  readonly vy: number;
  readonly gx: number;
  readonly gy: number;
}

const STILL = { since: 0, vx: 0, vy: 0, gx: 0, gy: 0 };

export const ONE_CELL: Layout = {
  ...STILL,
  x: 0,
  y: 0,
  width: 0,
  height: 0,
  cell: Infinity,
  finest: Infinity,
};

export function cellsAcross(extent: number, cell: number): number {
  return Math.min(Math.floor(extent / cell) + 1, MOST_CELLS_ACROSS);
}

/** The least and the greatest of the values, leaving out a few strays. */
function mainRange(values: Float64Array): Range {
  const strays = Math.floor(values.length / 50);
  values.sort();
  return [values[strays] as number, values[values.length - 1 - strays] as number];
}

type Range = [least: number, greatest: number];

function driftOf(
  [left, right]: Range,
  [up, down]: Range,
  { ax: gx, ay: gy }: Mover,
  since: number,
): typeof STILL {
  const movesAsOne = left > 0 || right < 0 || up > 0 || down < 0;
  return movesAsOne ? { since, vx: (left + right) / 2, vy: (up + down) / 2, gx, gy } : STILL;
}

export function drifts({ vx, vy, gx, gy }: Layout): boolean {
  return vx !== 0 || vy !== 0 || gx !== 0 || gy !== 0;
}

/** A ball as the grid sees it, measured from the grid's corner. */
export function seenFromGrid(layout: Layout, ball: Mover, time: number, into: Mover): void {
  const { vx, vy, gx, gy } = layout;
  const seconds = time - layout.since;
  into.radius = ball.radius;
  into.x = ball.x - (layout.x + (vx + 0.5 * gx * seconds) * seconds);
  into.y = ball.y - (layout.y + (vy + 0.5 * gy * seconds) * seconds);
  into.vx = ball.vx - (vx + gx * seconds);
  into.vy = ball.vy - (vy + gy * seconds);
  into.ax = ball.ax - gx;
  into.ay = ball.ay - gy;
}

/** Fits cells to where most of the balls are, and to how large most of them are. */
export function chooseLayout({ balls, directory, now }: Crowd): Layout {
  const { slots, count } = directory.ball;
  if (count <= FEW_BALLS) return ONE_CELL;
  const size = Math.min(count, SAMPLE_SIZE);
  const xs = new Float64Array(size);
  const ys = new Float64Array(size);
  const vxs = new Float64Array(size);
  const vys = new Float64Array(size);
  const radii = new Float64Array(size);
  const ball = new Mover();
  for (let i = 0; i < size; i++) {
    // Steps of the golden ratio fall into no rhythm with a lattice.
    const index = size === count ? i : Math.floor(((i * 0.6180339887) % 1) * count);
    balls.readPathAt(slots[index] as number, now, ball);
    xs[i] = ball.x;
    ys[i] = ball.y;
    vxs[i] = ball.vx;
    vys[i] = ball.vy;
    radii[i] = ball.radius;
  }
  const [left, right] = mainRange(xs);
  const [top, bottom] = mainRange(ys);
  radii.sort();
  const usual = radii[Math.floor(0.9 * (size - 1))] as number;
  const finest =
    CELL_PER_RADIUS * (radii.filter((radius) => radius <= 1.5 * usual).at(-1) ?? usual);
  const width = right - left + finest;
  const height = bottom - top + finest;
  const cell = Math.max(finest, Math.sqrt((width * BALLS_PER_CELL) / count) * Math.sqrt(height));
  if (!Number.isFinite(cell)) return ONE_CELL;
  const room = Math.max(width, height) / 4;
  return {
    ...driftOf(mainRange(vxs), mainRange(vys), ball, now),
    x: left - room,
    y: top - room,
    width: width + 2 * room,
    height: height + 2 * room,
    cell,
    finest,
  };
}
