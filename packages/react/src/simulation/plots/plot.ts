import { unitOf, type Scene } from '@carom/core';
import type { SimulationWords } from '../../words/simulation/index.ts';
import type { WorldFrame } from '../types.ts';
import { speedChart, timeChart, type Chart } from './charts.ts';

/** What a plot shows. */
export type Quantity = 'energy' | 'momentum' | 'speeds';

/** A chart with its texts: the ends of its horizontal axis, and then its key. */
export type Plot = Chart & { readonly texts: readonly string[] };

/** A plot's title, and the maker of its picture at any moment, for the page and for export alike. */
export function plotOf(
  of: Quantity,
  start: Scene,
  { say, number }: SimulationWords,
): { title: string; at: (frame: WorldFrame) => Plot } {
  const { balls, gravity } = start;
  const masses = {
    equal: balls.every(({ mass = 1 }) => mass === (balls[0]?.mass ?? 1)),
    total: balls.reduce((sum, { mass = 1 }) => sum + mass, 0),
  };
  const [name, unit] = [say(`plot.${of}`), unitOf(of === 'speeds' ? 'speed' : of, start)];
  const names = {
    energy: [say('plot.total'), say('plot.kinetic')],
    momentum: ['x', 'y'],
    speeds: [say('plot.mean'), say('plot.maxwell')],
  }[of];
  const fields: Parameters<typeof timeChart>[1] =
    of === 'momentum'
      ? ['momentumX', 'momentumY']
      : gravity?.x || gravity?.y
        ? ['energyAboveRest', 'kinetic']
        : ['energy'];

  const at = (frame: WorldFrame): Plot => {
    const chart = of === 'speeds' ? speedChart(frame, masses) : timeChart(frame, fields);
    const ends = chart.range.map((end) =>
      of === 'speeds' ? number(end) : say('world.seconds', { t: Math.round(end * 10) / 10 }),
    );
    const key = names.map((entry, index) => {
      const value = chart.values[index] ?? null;
      return !chart.paths[index] ? '' : value === null ? entry : `${entry} ${number(value)}`;
    });
    return { ...chart, texts: [...ends, ...key] };
  };
  return { title: unit ? say('plot.inUnit', { name, unit }) : name, at };
}
