'use client';

import { useRef, type ReactElement } from 'react';
import { useSurface } from '../../figure/use-surface.ts';
import type { Bench } from '../bench.ts';
import type { Subject } from '../measure/meter.ts';
import { tellingQuantities, type QuantityName } from '../measure/quantities.ts';
import { Table } from './Table.tsx';

const MOST_ROWS = 16;
const ROWS_OF_A_CROWD = 3;
/** About what a column of numbers and one of names need, in pixels. */
const [COLUMN, NAMES] = [62, 130];
const LEFT_TO_GRAPHS: readonly QuantityName[] = ['height', 'direction', 'momentum'];

/** "…at 1.5 s", and in which frame if it is not the scene's. */
export function dated({ words, meter }: Bench, caption: string): string {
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
  const holder = useRef<HTMLDivElement>(null);
  const width = useSurface(holder)?.width ?? Infinity;
  // Where a row for each ball would need scrolling, and a column for each would not.
  const isTurned =
    width < COLUMN * (names.length + 1) && width >= NAMES + 0.8 * COLUMN * subjects.length;
  const cell = (name: QuantityName, subject: Subject): string =>
    bench.text(meter.value(name, balls, subject));
  const table = isTurned
    ? {
        headings: [words.say('lab.quantity'), ...subjects.map((subject) => bench.nameOf(subject))],
        rows: names.map((name) => ({
          name: bench.titleOf(name),
          cells: subjects.map((subject) => cell(name, subject)),
        })),
      }
    : {
        headings: [words.say('lab.ball'), ...names.map((name) => bench.titleOf(name))],
        rows: subjects.map((subject) => ({
          name: bench.nameOf(subject),
          color: subject === 'total' ? undefined : bench.colorOf(subject),
          cells: names.map((name) => cell(name, subject)),
        })),
      };
  return (
    <Table part="values" holder={holder} caption={dated(bench, caption)} {...table}>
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
