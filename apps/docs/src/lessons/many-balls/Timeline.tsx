import { createWorld, type Impact, type Vec } from '@carom/core';
import {
  alongSegment,
  Figure,
  Handle,
  Label,
  Line,
  Obstacle,
  Point,
  snapToPoints,
} from '@carom/react';
import { Fragment, type ReactElement, useState } from 'react';
import { NamedBall, nameOf, toneOf } from '../bouncing/NamedBall.tsx';
import { run } from '../bouncing/run.ts';
import { useWords } from '../../parts/language.ts';
import { shown } from '../../parts/numbers.ts';
import { Task } from '../../parts/Task.tsx';
import { TABLE, TABLE_EVENTS, TABLE_SECONDS } from './scenes.ts';

const [LEFT, LENGTH, Y] = [20, 260, 155];
const placeOf = (time: number, dy: number = 0): Vec => ({
  x: LEFT + (LENGTH * time) / TABLE_SECONDS,
  y: Y + dy,
});
const TRACK = [
  alongSegment(placeOf(0), placeOf(TABLE_SECONDS)),
  snapToPoints(TABLE_EVENTS.map(({ time }) => placeOf(time))),
];
const MOMENT = 1e-6;

const WORDS = {
  en: {
    label: 'Three balls on a table, and the times of their events',
    task: 'Drag the time along. Each tick is an event, and the dashes lead to the next one.',
    pair: 'Stop where two balls meet',
    wall: 'Stop where a ball meets a wall',
    end: 'Run to the end',
    handle: 'Time',
    at: (time: string) => `${time} s`,
    meets: (a: string, b: string) => `${a} meets ${b}. No other ball changes course.`,
    bounces: (a: string) => `${a} meets a wall. No other ball changes course.`,
    quiet: (time: string) => `Every ball goes straight on until ${time} s.`,
    over: `${TABLE_SECONDS} seconds took ${TABLE_EVENTS.length} events.`,
  },
  zh: {
    label: '桌上的三个球，以及各个事件的时刻',
    task: '拖动时间轴。每道刻线是一个事件，虚线通向下一个事件。',
    pair: '停在两球相撞的时刻',
    wall: '停在小球撞墙的时刻',
    end: '一直拖到最后',
    handle: '时间',
    at: (time: string) => `${time} 秒`,
    meets: (a: string, b: string) => `${a} 撞上 ${b}，其余的球不受影响。`,
    bounces: (a: string) => `${a} 撞上了墙，其余的球不受影响。`,
    quiet: (time: string) => `直到 ${time} 秒，每个球都只是沿直线前进。`,
    over: `${TABLE_SECONDS} 秒里，一共只有 ${TABLE_EVENTS.length} 个事件。`,
  },
};

function centersAt(time: number): Vec[] {
  const world = createWorld(TABLE);
  world.advance(time);
  return world.snapshot().balls.map(({ center }) => center);
}

/** Between events there is nothing to work out. */
export function Timeline(): ReactElement {
  const words = useWords(WORDS);
  const [time, setTime] = useState(0);
  const now = TABLE_EVENTS.find((event) => Math.abs(event.time - time) < MOMENT);
  const next = TABLE_EVENTS.find((event) => event.time > time + MOMENT);
  const ahead = centersAt(next?.time ?? TABLE_SECONDS);
  const describe = ({ ball, other }: Impact): string =>
    other.kind === 'ball'
      ? words.meets(nameOf(ball), nameOf(other.index))
      : words.bounces(nameOf(ball));
  const status = now ? describe(now) : next ? words.quiet(shown(next.time, 2)) : words.over;
  return (
    <Task
      text={words.task}
      goals={[
        [words.pair, now?.other.kind === 'ball'],
        [words.wall, now?.other.kind === 'obstacle'],
        [words.end, time > TABLE_SECONDS - MOMENT],
      ]}
      onReset={() => setTime(0)}
      scene={TABLE}
    >
      <Figure view={TABLE.view} label={words.label} status={status}>
        {TABLE.obstacles.map((shape, index) => (
          <Obstacle key={index} shape={shape} />
        ))}
        {run(TABLE, time).balls.map((ball, index) => (
          <Fragment key={index}>
            <Line points={ball.path} color={toneOf(index)} opacity={0.45} />
            <Line
              points={[ball.center, ahead[index] ?? ball.center]}
              color={toneOf(index)}
              strokeWidth={1.5}
              dash="dashed"
            />
            <NamedBall ball={ball} index={index} />
          </Fragment>
        ))}
        {now && <Point at={now.point} />}
        <Line points={[placeOf(0), placeOf(TABLE_SECONDS)]} strokeWidth={4} opacity={0.3} />
        {TABLE_EVENTS.map((event) => (
          <Line
            key={event.time}
            points={[placeOf(event.time, -5), placeOf(event.time, 5)]}
            color={event.other.kind === 'ball' ? 'gold' : 'obstacle'}
            strokeWidth={2}
          />
        ))}
        <Label
          at={placeOf(time, -5)}
          toward={{ x: 0, y: -1 }}
          text={words.at(shown(time, 2))}
          words
        />
        <Handle
          name="time"
          label={words.handle}
          color="ink"
          value={placeOf(time)}
          onChange={({ x }) => setTime(((x - LEFT) / LENGTH) * TABLE_SECONDS)}
          constrain={TRACK}
          step={5}
        />
      </Figure>
    </Task>
  );
}
