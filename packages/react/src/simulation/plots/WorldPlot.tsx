'use client';

import { useMemo, useState, type ReactElement } from 'react';
import { INHERITED } from '../../theme/palette.ts';
import { useWordsFrom } from '../../words/LocaleProvider.tsx';
import { SIMULATION_TEXTS } from '../../words/simulation/index.ts';
import { setText } from '../controls/LiveText.tsx';
import type { WorldState } from '../types.ts';
import { useFrames } from '../use-frames.ts';
import { plotOf, type Quantity } from './plot.ts';
import { SimulationRules } from '../SimulationRules.tsx';

export type { Quantity } from './plot.ts';

/** The props of `WorldPlot`. */
export interface WorldPlotProps {
  /** From `useWorld`. */
  readonly world: WorldState;
  readonly of: Quantity;
}

const COLORS = [INHERITED.obstacle, INHERITED.start];

/** A live plot for a figure's footer: energy or momentum against time, or the spread of speeds. */
export function WorldPlot({ world, of }: WorldPlotProps): ReactElement {
  const words = useWordsFrom(SIMULATION_TEXTS);
  const { number } = words;
  const { start } = world;
  const { title, at } = useMemo(() => plotOf(of, start, words), [of, start, words]);
  // React writes the first chart, for a server. Every later one is written past it.
  const [first] = useState(() => at(world.read()));
  const plot = useFrames<HTMLDivElement>(world, (element, frame) => {
    const { texts, ...chart } = at(frame);
    const paths = [`M0 ${chart.zero}H100`, ...chart.paths];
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
      <b>{title}</b>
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
