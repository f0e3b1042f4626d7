import type { ReactElement } from 'react';
import { meeting } from '../../simulation/names.ts';
import type { Bench } from '../bench.ts';
import { energyLost } from '../measure/collision.ts';
import { countBy } from '../measure/log.ts';
import type { Balls, Subject } from '../measure/meter.ts';
import { QUANTITIES, tellingQuantities, type QuantityName } from '../measure/quantities.ts';
import { Table } from './Table.tsx';

const MOST_ROWS = 16;
const ROWS_OF_A_CROWD = 3;
const MOST_COMPARED = 4;
const LEFT_TO_GRAPHS: readonly QuantityName[] = ['height', 'direction', 'momentum'];

/** "…at 1.5 s", and in which frame if it is not the scene's. */
function dated({ words, meter }: Bench, caption: string): string {
  return meter.centered ? words.say('lab.inCenterFrame', { caption }) : caption;
}

/** Each ball's numbers now, and their totals. */
export function Values({ bench }: { readonly bench: Bench }): ReactElement {
  const { meter, words, scene } = bench;
  const { world } = bench.setup.world.read();
  const balls = meter.read(world);
  const names = tellingQuantities(scene).filter((name) => !LEFT_TO_GRAPHS.includes(name));
  const listed = balls.length > MOST_ROWS ? ROWS_OF_A_CROWD : balls.length;
  const subjects: Subject[] = [
    ...balls.slice(0, listed).keys(),
    ...(balls.length > 1 ? (['total'] as const) : []),
  ];
  const caption =
    world.time > 0
      ? words.say('lab.valuesAt', { t: words.number(world.time, 5) })
      : words.say('lab.valuesAtStart');
  return (
    <Table
      part="values"
      caption={dated(bench, caption)}
      headings={[words.say('lab.ball'), ...names.map((name) => bench.titleOf(name))]}
      rows={subjects.map((subject) => ({
        name: bench.nameOf(subject),
        color: subject === 'total' ? undefined : bench.colorOf(subject),
        cells: names.map((name) => bench.text(meter.value(name, balls, subject))),
      }))}
    >
      {balls.length > 1 && (
        <small>
          {words.say(listed < balls.length ? 'lab.crowdNote' : 'lab.totalNote', {
            count: balls.length,
          })}
        </small>
      )}
    </Table>
  );
}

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
              index === 'total' && QUANTITIES[name].kind === 'speed'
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
