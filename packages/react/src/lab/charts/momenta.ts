import { vec, type Vec } from '@carom/core';
import type { SvgNode } from '../../painters/svg.ts';
import type { Bench } from '../bench.ts';
import type { Balls, Subject } from '../measure/meter.ts';
import { heading, key, stroke, type Chart } from './parts.ts';

const [TOP, BOTTOM] = [24, 176];
const MOST_IN_KEY = 6;
const MOST_ARROWS = 300;

function arrow(from: Vec, to: Vec, color: string, dash?: string): SvgNode[] {
  const length = vec.distance(from, to);
  if (!(length > 0.5)) return [];
  const back = vec.scale(vec.unit(vec.sub(from, to)), Math.min(8, length / 2));
  const barb = (deg: number): Vec => vec.add(to, vec.rotate(back, deg));
  return [stroke([from, to], color, 2, dash), stroke([barb(25), to, barb(-25)], color, 2)];
}

/** Each ball's momentum laid tip to tail, and their sum. */
export function momentaChart(bench: Bench, balls: Balls, width: number): Chart {
  const { meter, words, setup, scene } = bench;
  const flip = (setup.frame?.yUp ?? scene.yUp) ? -1 : 1;
  const momentum = (subject: Subject): Vec => ({
    x: meter.value('px', balls, subject) || 0,
    y: flip * (meter.value('py', balls, subject) || 0),
  });
  const places = [...balls.keys()].filter((place) => balls[place]).slice(0, MOST_ARROWS);
  const joints = [{ x: 0, y: 0 }];
  for (const place of places)
    joints.push(vec.add(joints.at(-1) ?? { x: 0, y: 0 }, momentum(place)));
  const sum = momentum('total');
  const ends = [...joints, sum];
  const span = (axis: 'x' | 'y'): [number, number] => {
    const [low, high] = [
      Math.min(...ends.map((end) => end[axis])),
      Math.max(...ends.map((end) => end[axis])),
    ];
    return [(low + high) / 2, high - low];
  };
  const [[x, across], [y, down]] = [span('x'), span('y')];
  // The start sets the scale while it can, so that a sum that stays the same is seen to.
  const first = scene.balls.reduce(
    (total, _, place) => total + meter.value('momentum', scene.balls, place),
    0,
  );
  const usual = scene.balls.length > MOST_IN_KEY ? 0 : first;
  const scale = Math.min(
    (width - 30) / Math.max(across, 1.7 * usual),
    (BOTTOM - TOP - 20) / down,
    1e300,
  );
  // Arrows along one line would hide each other, so each gets a row.
  const row = down * scale < 1 && places.length <= MOST_IN_KEY ? 14 : 0;
  const at = (point: Vec, index: number): Vec => ({
    x: width / 2 + (point.x - x) * scale,
    y: (TOP + BOTTOM) / 2 + (point.y - y) * scale + row * (index - places.length / 2),
  });

  const subjects: Subject[] = [...(places.length <= MOST_IN_KEY ? places : []), 'total'];
  const entries = subjects.map((subject) => ({
    words: words.say('labelled', {
      name: bench.nameOf(subject),
      text: bench.text(meter.value('momentum', balls, subject)),
    }),
    color: bench.colorOf(subject),
    dash: subject === 'total' ? '5 4' : undefined,
  }));
  const legend = key(entries, BOTTOM + 4, width);
  const title = bench.titled(words.say('lab.momenta'), 'momentum');
  return {
    description: [title, ...entries.map((entry) => entry.words)].join('. '),
    height: legend.bottom,
    nodes: [
      heading(title, width),
      ...places.flatMap((place, index) =>
        arrow(
          at(joints[index] ?? sum, index),
          at(joints[index + 1] ?? sum, index),
          bench.colorOf(place),
        ),
      ),
      ...arrow(at({ x: 0, y: 0 }, places.length), at(sum, places.length), 'ink', '5 4'),
      ...legend.nodes,
    ],
  };
}
