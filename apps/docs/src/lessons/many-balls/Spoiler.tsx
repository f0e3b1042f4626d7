import { type Rect, type Vec, vec } from '@carom/core';
import { Ball, clampToCircle, Figure, Handle, Label, snapToGrid, Vector } from '@carom/react';
import { Fragment, type ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { running } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { Task } from '../../parts/Task.tsx';
import { NamedBall, Paths } from '../../parts/NamedBall.tsx';
import { run } from '../../parts/motion/run.ts';
import { comesTrue, forecastsOf, pairName } from './forecasts.ts';
import { CROSSING, crossingScene } from './scenes.ts';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 150 };
const REACH = [clampToCircle(CROSSING.third, 70), snapToGrid(2)];
const [EARLY, LATE]: [Vec, Vec] = [
  { x: 0, y: 50 },
  { x: 10, y: 24 },
];

/** Only the earliest forecast is sure to come true. */
export function Spoiler(): ReactElement {
  const words = useWords(WORDS).spoiler;
  const [velocity, setVelocity] = useKept('spoiler.velocity', CROSSING.opening);
  const scene = crossingScene(velocity);
  const result = run(scene, CROSSING.seconds);
  const forecasts = forecastsOf(scene.balls, CROSSING.seconds);
  const meeting = forecasts.find(({ name }) => name === pairName(0, 1));
  const holds = meeting !== undefined && comesTrue(meeting, result.impacts);
  const entries = forecasts.map((each) =>
    words.entry(each.name, shown(each.time, 2), comesTrue(each, result.impacts)),
  );
  return (
    <Task
      name="spoiler"
      text={words.task}
      goals={[
        [words.spoil, !holds],
        [words.late, holds && result.impacts.length > 1],
      ]}
      onReset={() => setVelocity(CROSSING.opening)}
      onShow={() => setVelocity(holds ? EARLY : LATE)}
      scene={{ ...scene, view: VIEW }}
      play={running(CROSSING.seconds)}
    >
      <Figure view={VIEW} label={words.label} status={entries.join(words.gap)}>
        {meeting?.balls.map((ball, index) => (
          <Ball key={index} {...ball} variant="ghost" opacity={holds ? 1 : 0.35} />
        ))}
        {meeting && (
          <Label
            at={vec.add(meeting.balls[0].center, { x: 11, y: 11 })}
            toward={{ x: 0, y: 1 }}
            text={words.at(shown(meeting.time, 2))}
            color="muted"
            words
          />
        )}
        <Paths of={result} />
        {scene.balls.map((ball, index) => (
          <Fragment key={index}>
            <NamedBall ball={ball} index={index} />
            <Vector from={ball.center} to={vec.add(ball.center, ball.velocity)} />
          </Fragment>
        ))}
        <Handle
          name="balls.2.velocity"
          label={words.handle}
          color="end"
          origin={CROSSING.third}
          value={velocity}
          onChange={setVelocity}
          constrain={REACH}
          step={2}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
