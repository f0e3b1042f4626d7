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
import { Fragment, type ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { toneOf } from '../../parts/motion/Moving.tsx';
import { running } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { Task } from '../../parts/Task.tsx';
import { NamedBall, nameOf } from '../../parts/NamedBall.tsx';
import { run } from '../../parts/motion/run.ts';
import { TABLE, TABLE_EVENTS, TABLE_SECONDS } from './scenes.ts';
import { WORDS } from './words.ts';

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

function centersAt(time: number): Vec[] {
  const world = createWorld(TABLE);
  world.advance(time);
  return world.snapshot().balls.map(({ center }) => center);
}

/** Between events there is nothing to work out. */
export function Timeline(): ReactElement {
  const words = useWords(WORDS).timeline({
    tableSeconds: TABLE_SECONDS,
    tableEventsLength: TABLE_EVENTS.length,
  });
  const [time, setTime] = useKept('timeline.time', 0);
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
      name="timeline"
      text={words.task}
      goals={[
        [words.pair, now?.other.kind === 'ball'],
        [words.wall, now?.other.kind === 'obstacle'],
        [words.end, time > TABLE_SECONDS - MOMENT],
      ]}
      onReset={() => setTime(0)}
      scene={TABLE}
      play={running(TABLE_SECONDS)}
      onPlay={(share) => setTime(share * TABLE_SECONDS)}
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
