'use client';

import type { ReactElement } from 'react';
import { wallsOf } from '../../simulation/walls.ts';
import { obstacleName } from '../../sweep/names.ts';
import type { Bench } from '../bench.ts';
import { countBy } from '../measure/log.ts';
import { placesOf, wallLength, wallPath } from '../measure/walls.ts';
import { Select } from './inputs.tsx';
import { Table } from './Table.tsx';

const RECENT_SECONDS = 2;
const MOST_LISTED = 200;

/** Each sensor's count, and as a light gate would, the time and speed of its latest ball. */
export function Counters({ bench }: { readonly bench: Bench }): ReactElement {
  const { scene, words, log } = bench;
  const { time } = bench.setup.world.read().world;
  const walls = wallsOf(scene);
  const rows = placesOf(scene, 'sensors')
    .slice(0, MOST_LISTED)
    .map((place, index) => {
      const entries = log.entries.get(place) ?? [];
      const count = countBy(entries, time);
      const last = entries[count - 1];
      return {
        name: walls[place]?.label || walls[place]?.id || `${index + 1}`,
        cells: [
          `${count}`,
          last ? bench.nameOf(last.ball) : '–',
          bench.text(last?.time ?? NaN),
          bench.text(last?.speed ?? NaN),
        ],
      };
    });
  const headings = [
    words.say('lab.sensor'),
    words.say('lab.count'),
    words.say('lab.lastBall'),
    bench.titleOf('time'),
    bench.titleOf('speed'),
  ];
  return <Table part="counters" caption={words.say('lab.entries')} {...{ headings, rows }} />;
}

/** The impulse of the impacts on one wall, over its length and the time. */
export function Pressure({ bench }: { readonly bench: Bench }): ReactElement {
  const { scene, words, log, plan, setup } = bench;
  const { time } = setup.world.read().world;
  const walls = wallsOf(scene);
  const wall = walls[plan.wall ?? -1];
  if (plan.wall === undefined || !wall)
    return <div data-lab="pressure">{words.say('lab.noWall')}</div>;
  const length = wallLength(wall);
  const over = (seconds: number): string =>
    bench.text(log.force(time, seconds) / length, 'pressure');
  const places = [...new Set([...placesOf(scene, 'solid').slice(0, MOST_LISTED), plan.wall])];
  return (
    <div className="carom-row" data-lab="pressure">
      <Select
        label={words.say('lab.pressureOn')}
        options={places.map((place) => [wallPath(scene, place), obstacleName(walls, place, words)])}
        value={wallPath(scene, plan.wall)}
        onChange={(pressureOn) => setup.adjust({ pressureOn })}
      />
      <span>{words.say('lab.sinceStart', { value: over(Infinity) })}</span>
      <span>
        {words.say('lab.lately', { value: over(RECENT_SECONDS), seconds: RECENT_SECONDS })}
      </span>
      <span>{words.say('lab.wallLength', { value: bench.text(length, 'length') })}</span>
    </div>
  );
}
