'use client';

import { useEffect, useReducer, useRef, useState, type ReactElement } from 'react';
import { Rules } from '../../picture/Rules.tsx';
import { listOf, type LabSetup } from '../../simulation/lab-props.ts';
import { SimulationRules } from '../../simulation/SimulationRules.tsx';
import { LAB_RULES } from '../../theme/lab-rules.ts';
import { benchOf, type Bench } from '../bench.ts';
import { chartsOf } from '../charts/charts.ts';
import { readingOf } from '../marks/instruments.ts';
import { placesOf } from '../measure/walls.ts';
import { SliderRow } from '../sliders/Sliders.tsx';
import { ChartView } from './ChartView.tsx';
import { Downloads } from './Downloads.tsx';
import { Counters, Pressure } from './Gauges.tsx';
import { ImpactTable } from './ImpactTable.tsx';
import { Tools } from './Tools.tsx';
import { useBeside } from './use-beside.ts';
import { useFit } from './use-fit.ts';
import { Values } from './Values.tsx';

/** Numbers that change faster than this cannot be read. */
const REFRESH_MILLISECONDS = 60;
const WORK_MILLISECONDS = 12;

/** Renders again as the run moves, and until the log has caught up with it. Says whether it has. */
function useReadings(bench: Bench): boolean {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const { subscribe } = bench.setup.world;
  const isReady = bench.catchUp(WORK_MILLISECONDS);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = subscribe(() => {
      timer ??= setTimeout(() => {
        timer = undefined;
        refresh();
      }, REFRESH_MILLISECONDS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [subscribe]);
  useEffect(() => {
    if (!bench.setup.world.playing) bench.log.changes.fire();
    const timer = isReady ? undefined : setTimeout(refresh);
    return () => clearTimeout(timer);
  });
  return isReady;
}

function Readings({ bench }: { readonly bench: Bench }): ReactElement {
  const { words, setup, scene } = bench;
  const { show, world } = setup;
  const isReady = useReadings(bench);
  const hasSensors = placesOf(scene, 'sensors').length > 0;
  const charts = chartsOf(bench);
  const isBehind = !isReady && !world.playing;
  const notes = [
    ...(['ruler', 'protractor'] as const).map(
      (name) =>
        show[name] &&
        words.say('labelled', { name: words.say(`lab.${name}`), text: readingOf(name, bench) }),
    ),
    show.strobe && words.say('lab.flashes', { seconds: bench.strobeSeconds }),
    show.centerFrame && words.say('lab.frameNote'),
    (show.counters || show.histogram) && !hasSensors && words.say('lab.noSensor'),
    isBehind && words.say('world.working'),
  ].filter(Boolean);
  return (
    <div className="carom-readings" aria-busy={isBehind}>
      <div className="carom-row">
        {notes.map((note, index) => (
          <span key={index}>{note}</span>
        ))}
      </div>
      {show.values && <Values bench={bench} />}
      {show.impact && <ImpactTable bench={bench} />}
      {show.counters && hasSensors && <Counters bench={bench} />}
      {show.pressure && <Pressure bench={bench} />}
      {charts.length > 0 && (
        <div className="carom-charts">
          {charts.map((shown) => (
            <ChartView key={shown.name} {...{ bench, shown }} />
          ))}
        </div>
      )}
    </div>
  );
}

/** The laboratory's share of the footer. */
export function Panels({ setup }: { readonly setup: LabSetup }): ReactElement {
  const bench = benchOf(setup);
  const { show, concealed } = setup;
  const sliders = [...new Set(listOf(setup.sliders))];
  const panel = useRef<HTMLDivElement>(null);
  // Decided once, so that a switch never moves from under the pointer. An editor has its own layout.
  const [hasReadings] = useState(() =>
    Boolean(show.values || show.impact || chartsOf(bench).length),
  );
  useBeside(panel, hasReadings && !setup.authoring);
  useFit(panel, JSON.stringify([show, concealed, sliders.length, bench.graphs.length]));
  return (
    <div ref={panel} className="carom-lab">
      <SimulationRules />
      <Rules css={LAB_RULES} />
      {show.tools && <Tools bench={bench} />}
      {show.downloads && <Downloads bench={bench} />}
      {[...bench.problems].map((problem) => (
        <div key={problem} role="alert">
          {problem}
        </div>
      ))}
      {sliders.length > 0 && (
        <div className="carom-sliders">
          {sliders.map((text) => (
            <SliderRow key={text} {...{ bench, text }} />
          ))}
        </div>
      )}
      {concealed ? <small>{bench.words.say('lab.concealed')}</small> : <Readings bench={bench} />}
    </div>
  );
}
