// The three small plots. The page draws them itself, so these are for export.
import { rounded } from '../../drawing/path.ts';
import type { SvgNode } from '../../painters/svg.ts';
import { plotOf, type Quantity } from '../../simulation/plots/plot.ts';
import { QUANTITIES } from '../../simulation/props.ts';
import type { Bench } from '../bench.ts';
import { heading, key, text, widthOf, type Chart } from './parts.ts';

const [TOP, BOTTOM] = [24, 134];
const LOOKS = [{ color: 'obstacle' }, { color: 'start', dash: '4 4' }];

export function plotsShown({ setup: { show, plots = QUANTITIES } }: Bench): readonly Quantity[] {
  return show.plots ? plots : [];
}

export function plotChart({ scene, words, setup }: Bench, of: Quantity, width: number): Chart {
  const { title, at } = plotOf(of, scene, words);
  const { paths, zero, scale, texts } = at(setup.world.read());
  const [from = '', to = '', ...names] = texts;
  const left = 8 + Math.max(24, ...scale.map(([value]) => widthOf(words.number(value))));
  const [across, down] = [(width - left) / 100, (BOTTOM - TOP) / 100];
  // A transform would stretch the strokes too, so the numbers are moved out of their box of 100.
  const placed = (path: string): string =>
    path.replace(/([MLVh])([^MLVh]+)/g, (_, command: string, numbers: string) => {
      const [first = 0, second = 0] = numbers.split(' ').map(Number);
      if (command === 'h') return `h${rounded(first * across)}`;
      if (command === 'V') return `V${rounded(TOP + first * down)}`;
      return `${command}${rounded(left + first * across)} ${rounded(TOP + second * down)}`;
    });
  const line = (path: string, attributes: SvgNode['attributes']): SvgNode => ({
    tag: 'path',
    attributes: { d: placed(path), fill: 'none', ...attributes },
  });
  const entries = LOOKS.map((look, index) => ({
    ...look,
    words: names[index] ?? '',
    path: paths[index] ?? '',
  })).filter(({ path }) => path);
  const legend = key(entries, BOTTOM + 20, width);
  return {
    description: [title, ...entries.map((entry) => entry.words)].join('. '),
    height: legend.bottom,
    nodes: [
      heading(title, width),
      line(`M0 0V100M0 ${zero}h100`, { stroke: 'muted', strokeWidth: 1 }),
      ...scale.map(([value, height]) =>
        text(words.number(value), { x: left - 5, y: TOP + height * down + 4 }, 'end'),
      ),
      text(from, { x: left, y: BOTTOM + 15 }, 'start'),
      text(to, { x: width, y: BOTTOM + 15 }, 'end'),
      ...entries.map(({ path, color, dash }) =>
        of === 'speeds' && !dash
          ? line(path, { fill: color })
          : line(path, { stroke: color, strokeWidth: 2, strokeDasharray: dash }),
      ),
      ...legend.nodes,
    ],
  };
}
