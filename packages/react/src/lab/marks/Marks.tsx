'use client';

import { unitOf, type Vec } from '@carom/core';
import { useCallback, useMemo, type ReactElement } from 'react';
import type { Glyph } from '../../drawing/glyph.ts';
import { Handle } from '../../handles/Handle.tsx';
import { useView } from '../../picture/context.ts';
import { MovingInk } from '../../picture/MovingInk.tsx';
import type { LabSetup } from '../../simulation/lab-props.ts';
import { benchOf, type Bench } from '../bench.ts';
import { meterMarks, wallMarks } from './glyphs.ts';
import { pointsOf, readingOf, type Instrument } from './instruments.ts';
import { painterOf } from './picture.ts';
import { centersSeen, snapped } from './snap.ts';

const PAINT_MILLISECONDS = 4;

function Grips({ bench, of }: { readonly bench: Bench; readonly of: Instrument }): ReactElement[] {
  const points = pointsOf(of, bench);
  const { say } = bench.words;
  const move = (index: number, to: Vec): void => {
    const numbers = points.flatMap((point, at) =>
      at === index ? [to.x, to.y] : [point.x, point.y],
    );
    bench.setup.adjust({ [of]: numbers.map((number) => Number(number.toPrecision(7))) });
  };
  return points.map((point, index) => (
    <Handle
      key={index}
      name={`${of}.${index}`}
      label={say('lab.grip', {
        name: say(`lab.${of}`),
        n: index + 1,
        reading: readingOf(of, bench),
      })}
      value={point}
      shape="ring"
      color={of === 'ruler' ? 'gold' : 'teal'}
      unit={unitOf('length', bench.scene) || undefined}
      constrain={(to, pixel) =>
        snapped(
          to,
          pixel,
          centersSeen(bench),
          index === 0 && of === 'protractor' ? undefined : points[index === 0 ? 1 : 0],
        )
      }
      onChange={(to) => move(index, to)}
    />
  ));
}

/** The laboratory's share of the picture. */
export function Marks({ setup }: { readonly setup: LabSetup }): ReactElement {
  const bench = benchOf(setup);
  const { log } = bench;
  const { world, show } = setup;
  const { scale } = useView();
  const whole = useMemo(
    () => (bench.meter.centered ? painterOf(bench, scale) : null),
    [bench, scale],
  );
  const follow = world.subscribe;
  const subscribe = useCallback(
    (listener: () => void) => {
      const stops = [follow(listener), log.changes.subscribe(listener)];
      return () => stops.forEach((stop) => stop());
    },
    [follow, log],
  );
  const read = (): Glyph[] => {
    const frame = world.read();
    bench.catchUp(PAINT_MILLISECONDS);
    if (whole) return whole(frame, log, world.stepped);
    return [...wallMarks(bench, log, frame.world), ...meterMarks(bench, log, frame.world, scale)];
  };
  return (
    <>
      <MovingInk name="Lab" read={read} subscribe={subscribe} />
      {show.ruler && <Grips bench={bench} of="ruler" />}
      {show.protractor && <Grips bench={bench} of="protractor" />}
    </>
  );
}
