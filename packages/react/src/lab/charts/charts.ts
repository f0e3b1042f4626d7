import { toXml } from '../../export/xml.ts';
import { SVG_DEFAULTS, type SvgNode } from '../../painters/svg.ts';
import { resolveColor, type Palette } from '../../theme/palette.ts';
import type { Bench } from '../bench.ts';
import type { Graph } from '../measure/graphs.ts';
import { placesOf } from '../measure/walls.ts';
import { energyChart, histogramChart } from './bars.ts';
import { graphChart } from './graph.ts';
import { momentaChart } from './momenta.ts';
import type { Chart } from './parts.ts';
import { plotChart, plotsShown } from './plots.ts';

/** A chart that is shown, to be drawn at any width. */
export interface Shown {
  readonly name: string;
  readonly draw: (width: number) => Chart;
  readonly graph?: Graph;
}

export function chartsOf(bench: Bench): Shown[] {
  const { show, world } = bench.setup;
  const balls = bench.meter.read(world.read().world);
  const hasSensors = placesOf(bench.scene, 'sensors').length > 0;
  const others: (Shown | false | undefined)[] = [
    show.energyBars && { name: 'energyBars', draw: (width) => energyChart(bench, width) },
    show.momenta && { name: 'momenta', draw: (width) => momentaChart(bench, balls, width) },
    show.histogram &&
      hasSensors && { name: 'histogram', draw: (width) => histogramChart(bench, width) },
  ];
  return [
    ...bench.graphs.map((graph, index): Shown => ({
      name: `graph-${index}`,
      graph,
      draw: (width) => graphChart(bench, graph, balls, width),
    })),
    ...others.flatMap((chart) => chart || []),
  ];
}

export function colored({ attributes, ...node }: SvgNode, palette: Palette): SvgNode {
  const [fill, stroke] = [attributes.fill, attributes.stroke].map(
    (color) => color && resolveColor(`${color}`, palette),
  );
  return { ...node, attributes: { ...attributes, fill, stroke } };
}

const [WIDTH, MARGIN] = [560, 20];

/** All the charts that are shown, one under another, as an SVG document. */
export function chartsToSvg(bench: Bench, palette: Palette): string {
  const charts = [
    ...chartsOf(bench).map(({ draw }) => draw(WIDTH)),
    ...plotsShown(bench).map((of) => plotChart(bench, of, WIDTH)),
  ];
  let height = MARGIN;
  const nodes = charts.flatMap((chart) => {
    const transform = `translate(${MARGIN} ${height})`;
    height += chart.height + MARGIN;
    return chart.nodes.map((node) =>
      colored({ ...node, attributes: { ...node.attributes, transform } }, palette),
    );
  });
  const size = { width: WIDTH + 2 * MARGIN, height };
  const attributes = {
    ...{ xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${size.width} ${height}`, ...size },
    ...{
      ...SVG_DEFAULTS,
      role: 'img',
      lang: bench.words.locale,
      fontFamily: palette.font,
      fontSize: 12,
    },
  };
  return toXml({ tag: 'svg', attributes }, [
    { tag: 'title', attributes: {}, text: charts.map(({ description }) => description).join('\n') },
    { tag: 'rect', attributes: { ...size, fill: palette.paper } },
    ...nodes,
  ]);
}
