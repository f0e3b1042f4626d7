'use client';

import { useMemo, useState, type ReactElement } from 'react';
import { INHERITED } from '../../theme/palette.ts';
import { useWordsFrom } from '../../words/LocaleProvider.tsx';
import { SIMULATION_TEXTS } from '../../words/simulation/index.ts';
import { setText } from '../controls/LiveText.tsx';
import { derivedUnits } from '../names.ts';
import type { WorldFrame, WorldState } from '../types.ts';
import { useFrames } from '../use-frames.ts';
import { speedChart, timeChart, type Chart } from './charts.ts';
import { SimulationRules } from '../SimulationRules.tsx';

/** What a plot shows. */
export type Quantity = 'energy' | 'momentum' | 'speeds';

/** The props of `WorldPlot`. */
export interface WorldPlotProps {
  /** From `useWorld`. */
  readonly world: WorldState;
  readonly of: Quantity;
}

const COLORS = [INHERITED.obstacle, INHERITED.start];

/** A live plot for a figure's footer: energy or momentum against time, or the spread of speeds. */
export function WorldPlot({ world, of }: WorldPlotProps): ReactElement {
  const { say, number } = useWordsFrom(SIMULATION_TEXTS);
  const { balls, gravity } = world.start;
  const masses = useMemo(
    () => ({
      equal: balls.every(({ mass = 1 }) => mass === (balls[0]?.mass ?? 1)),
      total: balls.reduce((sum, { mass = 1 }) => sum + mass, 0),
    }),
    [balls],
  );
  const falls = Boolean(gravity?.x || gravity?.y);
  const name = say(`plot.${of}`);
  const unit = derivedUnits(world.start)[of === 'speeds' ? 'speed' : of];
  const names = {
    energy: [say('plot.total'), say('plot.kinetic')],
    momentum: ['x', 'y'],
    speeds: [say('plot.mean'), say('plot.maxwell')],
  }[of];

  const chartOf = (frame: WorldFrame): Chart => {
    if (of === 'speeds') return speedChart(frame, masses);
    return timeChart(
      frame,
      of === 'momentum' ? ['momentumX', 'momentumY'] : falls ? ['energy', 'kinetic'] : ['energy'],
    );
  };
  /** The ends of the axis, then the key. */
  const textsOf = ({ range, values, paths }: Chart): string[] => [
    ...range.map((end) =>
      of === 'speeds' ? number(end) : say('world.seconds', { t: Math.round(end * 10) / 10 }),
    ),
    ...names.map((key, index) => {
      const value = values[index] ?? null;
      return !paths[index] ? '' : value === null ? key : `${key} ${number(value)}`;
    }),
  ];

  // React writes the first chart, for a server. Every later one is written past it.
  const [first] = useState(() => {
    const chart = chartOf(world.read());
    return { ...chart, texts: textsOf(chart) };
  });
  const plot = useFrames<HTMLDivElement>(world, (element, frame) => {
    const chart = chartOf(frame);
    const [paths, texts] = [[`M0 ${chart.zero}H100`, ...chart.paths], textsOf(chart)];
    element
      .querySelectorAll('path')
      .forEach((path, index) => path.setAttribute('d', paths[index] ?? ''));
    element
      .querySelectorAll('[data-text]')
      .forEach((span, index) => setText(span, texts[index] ?? ''));
    element.querySelectorAll<HTMLElement>('.carom-scale span').forEach((span, index) => {
      const [value, height = 0] = chart.scale[index] ?? [];
      const isLong = value !== undefined && number(value).length > 6;
      setText(span, value === undefined ? '' : isLong ? value.toExponential(1) : number(value));
      span.style.top = `${height}%`;
    });
  });

  return (
    <div ref={plot} className="carom-plot" data-plot={of}>
      <SimulationRules />
      <b>{unit ? say('plot.inUnit', { name, unit }) : name}</b>
      <div className="carom-scaled">
        <div className="carom-scale" aria-hidden>
          {[0, 1, 2].map((index) => (
            <span key={index} />
          ))}
        </div>
        <svg className="carom-chart" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          <path d={`M0 ${first.zero}H100`} stroke={INHERITED.muted} strokeWidth={0.5} />
          <path
            d={first.paths[0]}
            {...(of === 'speeds' ? { fill: COLORS[0] } : { stroke: COLORS[0], strokeWidth: 2 })}
          />
          <path d={first.paths[1]} stroke={COLORS[1]} strokeWidth={1.5} strokeDasharray="4 2" />
        </svg>
      </div>
      <div className="carom-axis" aria-hidden>
        <span data-text="">{first.texts[0]}</span>
        <span data-text="">{first.texts[1]}</span>
      </div>
      <div className="carom-key">
        <span data-text="">{first.texts[2]}</span>
        <span data-text="">{first.texts[3]}</span>
      </div>
    </div>
  );
}
