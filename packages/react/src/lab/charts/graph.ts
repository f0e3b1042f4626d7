import { vec, type Vec } from '@carom/core';
import type { SvgNode } from '../../painters/svg.ts';
import type { Bench } from '../bench.ts';
import { curvesOf, type Graph } from '../measure/graphs.ts';
import { probed } from '../measure/log.ts';
import type { Balls } from '../measure/meter.ts';
import { along, heading, key, levels, scaleFor, stroke, text, type Chart } from './parts.ts';

const [TOP, BOTTOM] = [26, 166];
const CORNER_PIXELS = 3;
/** So that curves differ by more than colour, and one shows under another. */
const DASHES = [undefined, '7 4', '1 4', '10 4 1 4', '3 4', '14 5'];

/** The run so far on labelled axes, with a cursor at the present moment. */
export function graphChart(bench: Bench, graph: Graph, balls: Balls, width: number): Chart {
  const { log, meter, words, scene, plan } = bench;
  const { time } = bench.setup.world.read().world;
  const curves = curvesOf(graph, scene).map((probes, index) => {
    const [yAt = 0, xAt = 0] = probes.map((probe) =>
      plan.probes.findIndex(
        ({ name, subject }) => name === probe.name && subject === probe.subject,
      ),
    );
    const [y = NaN, x = NaN] = probes.map((probe) => probed(probe, meter, balls, time));
    const points = log.rows.map(({ values }): Vec => ({
      x: values[xAt] ?? NaN,
      y: values[yAt] ?? NaN,
    }));
    const { subject } = probes[0];
    return { points, now: { x, y }, subject, color: bench.colorOf(subject), dash: DASHES[index] };
  });
  const isTimed = graph.x.name === 'time';
  const all = curves.flatMap(({ points, now }) => [...points, now]);
  const right = width - 14;
  const xScale = scaleFor([...all.map(({ x }) => x), isTimed ? 2 : 0], Math.max(3, width / 60));
  const yScale = scaleFor(
    all.map(({ y }) => y),
    6,
  );
  const toY = along(yScale, BOTTOM, TOP);
  const { nodes: grid, left } = levels(yScale, toY, right, words.number);
  const toX = along(xScale, left, right);
  const toPixel = ({ x, y }: Vec): Vec => ({ x: toX(x), y: toY(y) });
  const upright = (x: number, color: string, weight: number): SvgNode =>
    stroke(
      [
        { x: toX(x), y: TOP },
        { x: toX(x), y: BOTTOM },
      ],
      color,
      weight,
    );

  const { subject: across } = graph.x;
  const [yTitle, xName] = [bench.titleOf(graph.y.name), bench.titleOf(graph.x.name)];
  const xTitle =
    across === undefined
      ? xName
      : words.say('labelled', { name: bench.nameOf(across), text: xName });
  const entries = curves.map(({ now, subject, ...look }) => {
    const value = isTimed ? bench.text(now.y) : `(${bench.text(now.x)}; ${bench.text(now.y)})`;
    return { ...look, words: words.say('labelled', { name: bench.nameOf(subject), text: value }) };
  });
  const legend = key(entries, BOTTOM + 36, width);
  const timeAt = (pixel: Vec): number => {
    const pressed = (xScale.high * (Math.min(pixel.x, right) - left)) / (right - left);
    // On a graph of time only a corner draws the cursor to it. On another, the nearest point does.
    let [best, least] = isTimed
      ? [Math.max(0, Number(pressed.toFixed(3))), CORNER_PIXELS]
      : [time, Infinity];
    for (const { points } of curves)
      points.forEach((point, index) => {
        const [row, at] = [log.rows[index], toPixel(point)];
        if (!row || (isTimed && !row.isCorner)) return;
        const distance = isTimed ? Math.abs(at.x - pixel.x) : vec.distance(at, pixel);
        if (distance < least) [best, least] = [row.time, distance];
      });
    return best;
  };
  const title = words.say('lab.against', { y: yTitle, x: xTitle });
  return {
    description: [title, ...entries.map((entry) => entry.words)].join('. '),
    height: legend.bottom,
    timeAt,
    nodes: [
      heading(yTitle, width),
      ...grid,
      ...xScale.ticks.flatMap((tick) => [
        upright(tick, 'muted', tick === 0 ? 1 : 0.25),
        text(words.number(tick), { x: toX(tick), y: BOTTOM + 15 }, 'middle'),
      ]),
      text(xTitle, { x: (left + right) / 2, y: BOTTOM + 30 }, 'middle', 'ink'),
      ...curves.map(({ points, color, dash }) => stroke(points.map(toPixel), color, 2, dash)),
      ...(isTimed ? [upright(time, 'ink', 1)] : []),
      ...curves.flatMap(({ now, color }): SvgNode[] => {
        const { x: cx, y: cy } = toPixel(now);
        return Number.isFinite(cx + cy)
          ? [{ tag: 'circle', attributes: { cx, cy, r: 4, fill: color, stroke: 'paper' } }]
          : [];
      }),
      ...legend.nodes,
    ],
  };
}
