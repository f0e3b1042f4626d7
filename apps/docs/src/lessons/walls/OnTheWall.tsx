import { type Ball as BallData, explainSweep, type Rect, type Vec, vec } from '@carom/core';
import { Ball, Figure, Handle, Label, Line, Point, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { useHandleNames } from '../../parts/handle-names.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { sweeping } from '../../parts/motion/players.ts';
import { shownApart } from '../../parts/numbers.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { stepOf } from '../../parts/steps.ts';
import { Task } from '../../parts/Task.tsx';
import { WALL } from './scenes.ts';
import { NamedWall } from './WallMarks.tsx';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 20, width: 300, height: 160 };
const BALL: BallData = { center: { x: 120, y: 44 }, radius: 14 };
const FIRST_MOVE: Vec = { x: 66, y: 104 };
const BELOW = vec.leftNormal(vec.sub(WALL.start, WALL.end));

/** A contact with the line counts only between the wall's ends. */
export function OnTheWall(): ReactElement {
  const words = useWords(WORDS).onTheWall;
  const handles = useHandleNames();
  const [move, setMove] = useKept('onTheWall.move', FIRST_MOVE);
  const working = explainSweep(BALL, move, WALL);
  const [side] = working.candidates;
  const isReal = side?.verdict !== 'rejected';
  const place = isReal || side.reason === 'off-shape' ? side?.place : null;
  const s = place ? stepOf(working, 'extent').values.fraction : null;
  return (
    <Task
      name="onTheWall"
      text={words.task}
      goals={[
        [words.goals.before, s !== null && s < 0],
        [words.goals.after, s !== null && s > 1],
      ]}
      onReset={() => setMove(FIRST_MOVE)}

      scene={sceneWith(VIEW, [{ ...BALL, velocity: move }], WALL)}
      play={sweeping}
    >
      <Figure
        view={VIEW}
        label={words.label}
        status={s === null ? words.none : words[isReal ? 'on' : 'off'](shownApart(s, [0, 1], 2))}
      >
        <NamedWall wall={WALL} line />
        <Ball {...BALL} />
        <Vector from={BALL.center} to={vec.add(BALL.center, move)} />
        {place && (
          <>
            <Ball
              center={place.center}
              radius={BALL.radius}
              variant="ghost"
              dash={isReal ? 'solid' : 'dashed'}
            />
            <Line points={[place.center, place.point]} />
            <Line
              points={[WALL.start, place.point]}
              color="purple"
              strokeWidth={10}
              opacity={0.3}
            />
            <Point at={place.center} />
            <Point at={place.point} color="purple" symbol={isReal ? 'dot' : 'cross'} />
            <Label at={place.point} toward={BELOW} text="𝒒" color="purple" />
          </>
        )}
        <Handle {...handles.move} origin={BALL.center} value={move} onChange={setMove} step={4} />
        <Moving />
      </Figure>
    </Task>
  );
}
