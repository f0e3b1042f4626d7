import { measure } from '../../drawing/text.ts';
import type { SvgNode } from '../../painters/svg.ts';
import { wallBounds } from '../../simulation/bounds.ts';
import { isDriven, wallsOf } from '../../simulation/walls.ts';
import type { Color } from '../../theme/palette.ts';
import type { Bench } from '../bench.ts';
import { countBy } from '../measure/log.ts';
import { Meter } from '../measure/meter.ts';
import { absorbs, placesOf } from '../measure/walls.ts';
import {
  along,
  heading,
  levels,
  scaleFor,
  text,
  widthOf,
  type Chart,
  type Scale,
} from './parts.ts';

interface Bar {
  readonly name: string;
  readonly value: number;
  readonly color: Color;
}

const [TOP, BOTTOM] = [34, 166];

function barChart(
  bench: Bench,
  title: string,
  bars: readonly Bar[],
  scale: Scale,
  width: number,
): Chart {
  const toY = along(scale, BOTTOM, TOP);
  const { nodes: grid, left } = levels(scale, toY, width - 4, bench.words.number);
  const room = (width - 4 - left) / bars.length;
  // Where bars are narrow, only some are named.
  const every = Math.ceil(22 / room);
  const nodes = bars.flatMap(({ name, value, color }, index): SvgNode[] => {
    const [x, reading] = [left + room * (index + 0.5), bench.text(value)];
    const [y, height] = [toY(Math.max(value, 0)), Math.abs(toY(value) - toY(0))];
    return [
      {
        tag: 'rect',
        attributes: { x: x - room * 0.36, y, width: room * 0.72, height, fill: color },
      },
      ...(widthOf(reading) <= room + 4 ? [text(reading, { x, y: y - 4 }, 'middle', 'ink')] : []),
      ...(index % every === 0
        ? [text(measure(name, false, room * every + 8).text, { x, y: BOTTOM + 15 }, 'middle')]
        : []),
    ];
  });
  return {
    description: [title, ...bars.map(({ name, value }) => `${name}: ${bench.text(value)}`)].join(
      '. ',
    ),
    height: BOTTOM + 22,
    nodes: [heading(title, width), ...grid, ...nodes],
  };
}

/** Where the starting energy now is. It is the scene's frame in which the bars add up. */
export function energyChart(bench: Bench, width: number): Chart {
  const { scene, words } = bench;
  const meter = bench.meter.centered ? new Meter(scene) : bench.meter;
  const { world } = bench.setup.world.read();
  const balls = meter.read(world);
  const start = meter.value('energy', scene.balls, 'total');
  const isClosed = !wallsOf(scene).some((wall) => isDriven(wall) || wall.kick);
  const absorbed = bench.log.absorbedBy(world.time);
  const lost = start - meter.value('energy', balls, 'total') - absorbed;
  const bars: Bar[] = [
    {
      name: words.say('lab.barMotion'),
      value: meter.value('kineticEnergy', balls, 'total'),
      color: 'end',
    },
    {
      name: words.say('lab.barSpin'),
      value: meter.value('spinEnergy', balls, 'total'),
      color: 'purple',
    },
    {
      name: words.say('lab.barHeight'),
      value: meter.value('potentialEnergy', balls, 'total'),
      color: 'obstacle',
    },
    // Lasting contact keeps energy to about a millionth, which is no heat.
    {
      name: words.say(isClosed ? 'lab.barHeat' : 'lab.barLost'),
      value: Math.abs(lost) < 1e-6 * start ? 0 : lost,
      color: 'start',
    },
  ];
  if (absorbs(scene))
    bars.push({ name: words.say('lab.barAbsorbed'), value: absorbed, color: 'muted' });
  const name = words.say(bench.meter.centered ? 'lab.energyInScene' : 'plot.energy');
  const scale = scaleFor([start, ...bars.map(({ value }) => value)], 5);
  return barChart(bench, bench.titled(name, 'energy'), bars, scale, width);
}

/** The sensors' counts, in the order in which the sensors stand. */
export function histogramChart(bench: Bench, width: number): Chart {
  const { scene, log } = bench;
  const { time } = bench.setup.world.read().world;
  const walls = wallsOf(scene);
  const sensors = placesOf(scene, 'sensors').flatMap((place, index) => {
    const wall = walls[place];
    return wall ? { place, index, wall, ...wallBounds(wall) } : [];
  });
  sensors.sort((a, b) => a.x + a.width / 2 - b.x - b.width / 2 || a.y - b.y);
  const bars = sensors.map(({ place, index, wall }): Bar => ({
    name: wall.label || wall.id || `${index + 1}`,
    value: countBy(log.entries.get(place) ?? [], time),
    color: wall.color ?? 'obstacle',
  }));
  const scale = scaleFor(
    bars.map(({ value }) => value),
    5,
    1,
  );
  return barChart(bench, bench.words.say('lab.entries'), bars, scale, width);
}
