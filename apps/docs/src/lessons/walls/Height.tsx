import { explainSweep, type Rect, type Vec, vec } from '@carom/core';
import { Ball, Construction, Direction, Figure, Handle, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { useHandleNames } from '../../parts/handle-names.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { shownApart } from '../../parts/numbers.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { stepOf } from '../../parts/steps.ts';
import { Task } from '../../parts/Task.tsx';
import { WALL } from './scenes.ts';
import { snapToLine } from './snap-to-line.ts';
import { NamedWall } from './WallMarks.tsx';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 25, width: 300, height: 160 };
const START: Vec = { x: 150, y: 52 };
const RADIUS = 16;
const FORWARD = vec.unit(vec.sub(WALL.end, WALL.start));
const N = vec.leftNormal(FORWARD);
const TOUCHING = [RADIUS, -RADIUS].map((height) =>
  snapToLine(vec.addScaled(WALL.start, N, height), FORWARD),
);

/** One dot product gives the distance from a line, and the side. */
export function Height(): ReactElement {
  const words = useWords(WORDS).height({ radius: RADIUS });
  const handles = useHandleNames();
  const [center, setCenter] = useKept('height.center', START);
  const ball = { center, radius: RADIUS };
  // The solver measures from whichever side faces the ball, and any move makes it measure.
  const wall = stepOf(explainSweep(ball, FORWARD, WALL), 'wall');
  const height = Math.sign(vec.dot(vec.sub(center, WALL.start), N)) * wall.values.height;
  return (
    <Task
      name="height"
      text={words.task}
      goals={[
        [words.goals.touch, Math.abs(wall.values.height - RADIUS) < 1e-6],
        [words.goals.negative, height < 0],
      ]}
      onReset={() => setCenter(START)}

      scene={sceneWith(VIEW, [ball], WALL)}
    >
      <Figure
        view={VIEW}
        label={words.label}
        status={words.status(shownApart(height, [-RADIUS, 0, RADIUS]))}
      >
        <NamedWall wall={WALL} line />
        <Direction at={WALL.start} direction={N} label="𝒏" />
        <Ball {...ball} />
        <Vector from={WALL.start} to={center} color="muted" strokeWidth={1.5} label="𝒑₀ − 𝑨" />
        <Construction steps={wall} filter={({ term }) => term === 'height'} />
        <Handle
          {...handles.ball}
          value={center}
          onChange={setCenter}
          constrain={TOUCHING}
          grabRadius={RADIUS}
          step={2}
        />
      </Figure>
    </Task>
  );
}
