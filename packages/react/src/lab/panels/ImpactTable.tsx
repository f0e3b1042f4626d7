import type { ReactElement } from 'react';
import { meeting } from '../../simulation/names.ts';
import type { Bench } from '../bench.ts';
import { energyLost } from '../measure/collision.ts';
import { countBy } from '../measure/log.ts';
import type { Balls, Subject } from '../measure/meter.ts';
import { tellingQuantities, type QuantityName } from '../measure/quantities.ts';
import { Table } from './Table.tsx';
import { dated } from './Values.tsx';

const MOST_COMPARED = 4;
const COMPARED: readonly QuantityName[] = [
  'vx',
  'vy',
  'speed',
  'px',
  'py',
  'spin',
  'kineticEnergy',
  'spinEnergy',
];

/** The latest impact, before and after. */
export function ImpactTable({ bench }: { readonly bench: Bench }): ReactElement {
  const { meter, words, scene, log } = bench;
  const { world } = bench.setup.world.read();
  const collision =
    world.impactCount > 0 ? log.collisions[countBy(log.collisions, world.time) - 1] : undefined;
  const [first] = collision?.impacts ?? [];
  if (!collision || !first)
    return (
      <div data-lab="impact">
        {words.say(world.impactCount > 0 ? 'lab.impactGone' : 'lab.noImpact')}
      </div>
    );

  const { places, before, after, impacts, time } = collision;
  const names = tellingQuantities(scene).filter((name) => COMPARED.includes(name));
  const columns: [Subject, Subject][] = places
    .slice(0, MOST_COMPARED)
    .map((place, index) => [place, index]);
  if (places.length > 1) columns.push(['total', 'total']);
  const sides: [Balls, 'lab.before' | 'lab.after'][] = [
    [before, 'lab.before'],
    [after, 'lab.after'],
  ];
  const values = {
    t: words.number(time, 5),
    what: meeting(first, scene, words),
    count: impacts.length,
  };
  const lost = energyLost(collision, meter);
  const impulses = impacts
    .slice(0, MOST_COMPARED)
    .map(({ impulse }) => bench.text(impulse, 'momentum'));
  return (
    <Table
      part="impact"
      caption={dated(
        bench,
        words.say(impacts.length > 1 ? 'lab.impactsAt' : 'lab.impactAt', values),
      )}
      headings={[
        words.say('lab.quantity'),
        ...columns.flatMap(([place]) =>
          sides.map(([, side]) => words.say(side, { name: bench.nameOf(place) })),
        ),
      ]}
      rows={names.map((name) => ({
        name: bench.titleOf(name),
        cells: columns.flatMap(([, index]) =>
          sides.map(([balls]) =>
            bench.text(
              index === 'total' && meter.quantities[name].dimension === 'speed'
                ? NaN
                : meter.value(name, balls, index),
            ),
          ),
        ),
      }))}
    >
      <div className="carom-row">
        <span>
          {words.say('lab.impulse', {
            value: impulses.join('; ') + (impacts.length > MOST_COMPARED ? '…' : ''),
          })}
        </span>
        <span>
          {words.say(lost < 0 ? 'lab.gained' : 'lab.lost', {
            value: bench.text(Math.abs(lost), 'energy'),
          })}
        </span>
      </div>
    </Table>
  );
}
