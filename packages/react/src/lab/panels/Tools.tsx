'use client';

import type { ReactElement } from 'react';
import { Button } from '../../controls/Button.tsx';
import { Toggle } from '../../controls/Toggle.tsx';
import { LAB_PARTS, type LabPart } from '../../simulation/lab-props.ts';
import { LEAST_STROBE_SECONDS, type Bench } from '../bench.ts';
import { AXIS_NAMES, formatGraph, MOST_GRAPHS, type Axis, type Graph } from '../measure/graphs.ts';
import { placesOf } from '../measure/walls.ts';
import { SliderEditor } from '../sliders/SliderEditor.tsx';
import { NumberInput, Select } from './inputs.tsx';

const MOST_LISTED = 100;

function AxisChoice(props: {
  readonly bench: Bench;
  readonly label: string;
  readonly axis: Axis;
  readonly onChange: (axis: Axis) => void;
}): ReactElement {
  const { bench, label, axis, onChange } = props;
  const { say } = bench.words;
  const places = [...bench.scene.balls.slice(0, MOST_LISTED).keys()];
  const subjects = [...new Set([...places, axis.subject ?? 'total', 'total'] as const)];
  return (
    <>
      <Select
        label={label}
        options={AXIS_NAMES.map((name) => [name, say(`lab.${name}`)])}
        value={axis.name}
        onChange={(name) => onChange(name === 'time' ? { name } : { ...axis, name })}
      />
      {axis.name !== 'time' && (
        <Select
          label={say('lab.whose', { name: say(`lab.${axis.name}`) })}
          unseen
          options={[
            ['', say('lab.eachBall')],
            ...subjects.map((subject) => [`${subject}`, bench.nameOf(subject)] as const),
          ]}
          value={`${axis.subject ?? ''}`}
          onChange={(who) =>
            onChange({ ...axis, subject: subjects.find((subject) => `${subject}` === who) })
          }
        />
      )}
    </>
  );
}

function GraphChoices({ bench }: { readonly bench: Bench }): ReactElement {
  const { graphs, words, setup } = bench;
  const replace = (index: number, ...next: Graph[]): void =>
    setup.adjust({
      graphs: [...graphs.slice(0, index), ...next, ...graphs.slice(index + 1)].map(formatGraph),
    });
  return (
    <>
      {graphs.map((graph, index) => (
        <div key={index} className="carom-row">
          <AxisChoice
            bench={bench}
            label={words.say('lab.graph', { n: index + 1 })}
            axis={graph.y}
            onChange={(y) => replace(index, { ...graph, y })}
          />
          <AxisChoice
            bench={bench}
            label={words.say('lab.across')}
            axis={graph.x}
            onChange={(x) => replace(index, { ...graph, x })}
          />
          {graphs.length > 1 && (
            <Button
              label={words.say('lab.remove', { name: words.say('lab.graph', { n: index + 1 }) })}
              onClick={() => replace(index)}
            >
              ×
            </Button>
          )}
        </div>
      ))}
      <div className="carom-row">
        <Button
          disabled={graphs.length >= MOST_GRAPHS}
          onClick={() => replace(graphs.length, { y: { name: 'speed' }, x: { name: 'time' } })}
        >
          {words.say('lab.addGraph')}
        </Button>
      </div>
    </>
  );
}

/** The laboratory's switches, and the settings of those that are on. */
export function Tools({ bench }: { readonly bench: Bench }): ReactElement {
  const { words, setup, scene } = bench;
  const { show } = setup;
  const [sensors, solid] = [placesOf(scene, 'sensors').length, placesOf(scene, 'solid').length];
  const applies: Partial<Record<LabPart, boolean>> = {
    counters: sensors > 0,
    histogram: sensors > 1,
    pressure: solid > 0,
  };
  const parts = LAB_PARTS.filter((part) => part !== 'tools' && part !== 'downloads');
  return (
    <div className="carom-box" data-lab="tools">
      <div className="carom-switches">
        {parts
          .filter((part) => show[part] || (applies[part] ?? true))
          .map((part) => (
            <Toggle
              key={part}
              label={words.say(`lab.${part}`)}
              checked={show[part] ?? false}
              onChange={(on) => setup.onPartChange(part, on)}
            />
          ))}
      </div>
      {show.strobe && (
        <div className="carom-row">
          <NumberInput
            {...{
              words,
              min: LEAST_STROBE_SECONDS,
              max: 60,
              unit: 's',
              value: bench.strobeSeconds,
            }}
            label={words.say('lab.flashEvery')}
            caption={words.say('lab.flashEvery')}
            onChange={(strobeSeconds) => setup.adjust({ strobeSeconds })}
          />
        </div>
      )}
      {show.graphs && <GraphChoices bench={bench} />}
      {setup.authoring && <SliderEditor bench={bench} />}
    </div>
  );
}
