import { roundStep } from '../../drawing/view.ts';
import type { Totals } from '../playback/history.ts';
import type { WorldFrame } from '../types.ts';

/** A plot at one moment. Its paths fill a box of 100 by 100. */
export interface Chart {
  readonly paths: readonly string[];
  /** The height of zero. */
  readonly zero: number;
  /** The present value of each path, if it has one. */
  readonly values: readonly (number | null)[];
  /** The numbers on the vertical axis, and their heights. */
  readonly scale: readonly (readonly [value: number, height: number])[];
  /** The ends of the horizontal axis. */
  readonly range: readonly [number, number];
}

/** The masses of a scene's balls. */
export interface Masses {
  readonly equal: boolean;
  readonly total: number;
}

const WINDOW = 10;
const MARGIN = 6;
const BINS = 20;
/** Fewer balls make no distribution worth comparing with a curve. */
const FEWEST_FOR_MAXWELL = 30;

const point = (x: number, y: number): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** Some totals over the last ten seconds. The scale always holds zero, so a constant looks like one. */
export function timeChart(frame: WorldFrame, fields: readonly (keyof Totals)[]): Chart {
  const now = frame.totals();
  const from = Math.max(0, now.time - WINDOW);
  const samples = [...frame.history.filter(({ time }) => time >= from && time < now.time), now];
  let [low, high] = [0, 0];
  for (const sample of samples) {
    for (const field of fields) {
      low = Math.min(low, sample[field] ?? 0);
      high = Math.max(high, sample[field] ?? 0);
    }
  }
  const step = roundStep((high - low || 1) / 8);
  [low, high] = [step * Math.floor(low / step + 1e-6), step * Math.ceil(high / step - 1e-6)];
  const height = (value: number): number =>
    100 - MARGIN - ((100 - 2 * MARGIN) * (value - low)) / (high - low || 1);
  return {
    paths: fields.map(
      (field) =>
        `M${samples.map((one) => point((100 * (one.time - from)) / WINDOW, height(one[field] ?? 0))).join('L')}h.5`,
    ),
    zero: height(0),
    // Zero is named only where it has room.
    scale: [...new Set([high, low, ...(Math.abs(height(0) - 50) < 22 ? [0] : [])])].map((value) => [
      value,
      height(value),
    ]),
    // What is left of two opposite momenta is rounding, and reads better as 0.
    values: fields
      .map((field) => now[field] ?? 0)
      .map((value) => (Math.abs(value) < (high - low) * 1e-9 ? 0 : value)),
    range: [from, from + WINDOW],
  };
}

/** How many balls have each speed, and how many would in a gas of equal balls at rest as a whole. */
export function speedChart({ world, history }: WorldFrame, { equal, total }: Masses): Chart {
  const count = world.ballCount;
  const pairs = world.velocities();
  const speeds = new Float64Array(count);
  let [sum, squares] = [0, 0];
  for (let index = 0; index < count; index++) {
    const square = (pairs[2 * index] ?? 0) ** 2 + (pairs[2 * index + 1] ?? 0) ** 2;
    sum += speeds[index] = Math.sqrt(square);
    squares += square;
  }
  const meanSquare = squares / (count || 1);
  // The axis suits the liveliest moment so far, so that the bars move and it stands still.
  const liveliest = history.reduce((most, { kinetic }) => Math.max(most, kinetic), 0);
  const typical = Math.sqrt(Math.max(meanSquare, (2 * liveliest) / (total || 1)));
  const step = roundStep(typical / 3 || 0.1);
  const top = step * Math.max(1, Math.round((2.8 * typical) / step));
  const bins = new Float64Array(BINS);
  // The last bin takes all that are faster still.
  for (const speed of speeds) {
    const bin = Math.min(BINS - 1, Math.floor((BINS * speed) / top + 1e-3));
    bins[bin] = (bins[bin] ?? 0) + 1;
  }

  const maxwell = (speed: number): number =>
    ((count * top) / BINS) * ((2 * speed) / meanSquare) * Math.exp(-(speed ** 2) / meanSquare);
  const compared = equal && count >= FEWEST_FOR_MAXWELL && meanSquare > 0;
  const tallest = Math.max(...bins, compared ? 1.6 * maxwell(Math.sqrt(meanSquare / 2)) : count, 1);
  const height = (balls: number): number => 100 - ((100 - MARGIN) * balls) / tallest;
  const bars = Array.from(
    bins,
    (balls, bin) =>
      `M${point((100 * bin) / BINS + 0.4, 100)}V${height(balls).toFixed(1)}h${100 / BINS - 0.8}V100`,
  );
  const curve = Array.from({ length: 41 }, (_, step) =>
    point(2.5 * step, height(maxwell((top * step) / 40))),
  );
  return {
    paths: [bars.join(''), compared ? `M${curve.join('L')}` : ''],
    zero: 100,
    scale: [Math.floor(tallest), 0].map((balls) => [balls, height(balls)]),
    values: [sum / (count || 1), null],
    range: [0, top],
  };
}
