import { type Rect, vec } from '@carom/core';
import { alongSegment, Figure, Handle, Line, Point, snapToGrid } from '@carom/react';
import type { ReactElement } from 'react';
import { useHandleNames } from '../../parts/handle-names.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { running } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { Task } from '../../parts/Task.tsx';
import { NamedBall, nameOf, Paths } from '../../parts/NamedBall.tsx';
import { run, velocityOf } from '../../parts/motion/run.ts';
import { PAIR, pairScene } from './scenes.ts';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 170 };
const OPENING = -12;
const ENDS = [
  { x: 40, y: PAIR.y - 20 },
  { x: 40, y: PAIR.y + 20 },
] as const;
const TRACK = [alongSegment(...ENDS), snapToGrid(1)];

/** Two contacts at once are not two contacts in quick succession. */
export function TwoAtOnce(): ReactElement {
  const words = useWords(WORDS).twoAtOnce;
  const handles = useHandleNames();
  const [offset, setOffset] = useKept('twoAtOnce.offset', OPENING);
  const scene = pairScene(offset);
  const result = run(scene, PAIR.seconds);
  const [first, second] = result.impacts;
  const together = second?.ball === 0 && second.time === first?.time;
  const struck = first?.other.index ?? 0;
  const speed = (index: number): string => shown(vec.length(velocityOf(result, index)), 0);
  const verdict = together ? words.together : words.first(nameOf(struck));
  return (
    <Task
      name="twoAtOnce"
      text={words.task}
      goals={[
        [words.lower, !together && struck === 2],
        [words.both, together],
      ]}
      onReset={() => setOffset(OPENING)}
      onShow={() => setOffset(0)}
      scene={{ ...scene, view: VIEW }}
      play={running(PAIR.seconds, 2.5)}
    >
      <Figure view={VIEW} label={words.label} status={words.speeds(verdict, speed(1), speed(2))}>
        <Line points={ENDS} dash="dotted" />
        <Paths of={result} />
        {scene.balls.map((ball, index) => (
          <NamedBall key={index} ball={ball} index={index} below={index === 2} />
        ))}
        {(together ? [first, second] : [first]).map(
          (impact, index) => impact && <Point key={index} at={impact.point} />,
        )}
        <Handle
          {...handles.ball}
          value={{ x: 40, y: PAIR.y + offset }}
          onChange={({ y }) => setOffset(Math.abs(y - PAIR.y) <= 1 ? 0 : y - PAIR.y)}
          constrain={TRACK}
          grabRadius={16}
          step={2}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
