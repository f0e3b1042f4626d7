import { centerOfMass, vec, type Vec } from '@carom/core';
import type { Glyph } from '../../drawing/glyph.ts';
import { centerOf } from '../../drawing/view.ts';
import { obstacleGlyphs } from '../../glyphs/scenery.ts';
import { wallBounds } from '../../simulation/bounds.ts';
import type { WorldReading } from '../../simulation/naive/types.ts';
import type { SceneWall } from '../../simulation/walls.ts';
import type { Bench } from '../bench.ts';
import { countBy, type Log } from '../measure/log.ts';
import { remaining } from '../measure/meter.ts';
import { placesOf } from '../measure/walls.ts';
import { protractorGlyphs, rulerGlyphs } from './instruments.ts';

const MOST_FLASHES = 200;

function wallAt(world: WorldReading, place: number): SceneWall {
  return place < world.obstacleCount
    ? world.obstacle(place)
    : world.outline(place - world.obstacleCount);
}

export function flashesBy({ flashes }: Log, time: number): Log['flashes'] {
  const count = countBy(flashes, time + 1e-9);
  return flashes.slice(Math.max(0, count - MOST_FLASHES), count);
}

function strobeGlyphs(bench: Bench, log: Log, time: number): Glyph[] {
  const flashes = flashesBy(log, time);
  return (flashes[0]?.balls ?? []).flatMap((_, place): Glyph[] => {
    const seen = flashes.flatMap(({ balls }) => balls[place] ?? []);
    const discs = (share: number): number[] =>
      seen.flatMap(({ center, radius }) => [center.x, center.y, radius * share]);
    const color = bench.colorOf(place);
    return [
      {
        kind: 'discs',
        discs: discs(1),
        least: 1.5,
        color,
        strokeWidth: 1,
        fillOpacity: 0,
        opacity: 0.45,
      },
      {
        kind: 'discs',
        discs: discs(0),
        least: 1.5,
        color,
        strokeWidth: 0,
        fillOpacity: 1,
        opacity: 0.8,
      },
    ];
  });
}

/** What is drawn on the walls, in the scene's frame: the counts, and which wall has the gauge. */
export function wallMarks(bench: Bench, log: Log, world: WorldReading): Glyph[] {
  const { show, concealed } = bench.setup;
  const { wall } = bench.plan;
  const counts = (show.counters && !concealed ? placesOf(bench.scene, 'sensors') : []).map(
    (place): Glyph => {
      const text = `${countBy(log.entries.get(place) ?? [], world.time)}`;
      return {
        kind: 'label',
        at: centerOf(wallBounds(wallAt(world, place))),
        text,
        math: false,
        over: true,
      };
    },
  );
  if (wall === undefined) return counts;
  const shape = { ...wallAt(world, wall), label: undefined };
  return [...obstacleGlyphs({ shape, color: 'gold', strokeWidth: 6, opacity: 0.6 }), ...counts];
}

/** What is drawn in the meter's frame: the flashes, the centre of mass and the instruments. */
export function meterMarks(bench: Bench, log: Log, world: WorldReading, scale: number): Glyph[] {
  const { show } = bench.setup;
  const at: Vec | undefined =
    show.centerOfMass || show.centerFrame
      ? centerOfMass(remaining(log.meter.read(world)))?.center
      : undefined;
  const cross = [45, 135].map((deg): Glyph => {
    const arm = vec.fromDeg(deg, 8 / scale);
    return {
      kind: 'line',
      points: at ? [vec.add(at, arm), vec.sub(at, arm)] : [],
      color: 'ink',
      strokeWidth: 2.5,
    };
  });
  return [
    ...(show.strobe ? strobeGlyphs(bench, log, world.time) : []),
    ...(at ? cross : []),
    ...(show.ruler ? rulerGlyphs(bench, scale) : []),
    ...(show.protractor ? protractorGlyphs(bench, scale) : []),
  ];
}
