import { type Ball as BallData, explainSweep, type Rect, type Vec, vec } from '@carom/core';
import { Ball, Figure, Handle, Label, Line, Point, Vector } from '@carom/react';
import { type ReactElement, useState } from 'react';
import { useHandleNames } from '../../parts/handle-names.ts';
import { useWords } from '../../parts/language.ts';
import { shown } from '../../parts/numbers.ts';
import { stepOf } from '../../parts/steps.ts';
import { Task } from '../../parts/Task.tsx';
import { WALL } from './scenes.ts';
import { NamedWall } from './WallMarks.tsx';

const VIEW: Rect = { x: 0, y: 20, width: 300, height: 160 };
const BALL: BallData = { center: { x: 120, y: 44 }, radius: 14 };
const FIRST_MOVE: Vec = { x: 66, y: 104 };
const BELOW = vec.leftNormal(vec.sub(WALL.start, WALL.end));

const WORDS = {
  en: {
    label: 'Where along the line the ball lands',
    task: 'Land the ball at different places on the line, and watch the number s.',
    goals: { before: 'Make s negative', after: 'Make s greater than 1' },
    on: (s: string) => `s = ${s}: q is between A and B. The wall is there.`,
    off: (s: string) => `s = ${s}: q is on the line, but the wall does not reach it.`,
    none: 'The ball does not reach the line in this frame.',
  },
  zh: {
    label: '小球落在直线上的什么位置',
    task: '让小球落在直线上的不同位置，观察 s 的值。',
    goals: { before: '让 s 变成负数', after: '让 s 大于 1' },
    on: (s: string) => `s = ${s}：q 在 A、B 之间，那里有墙。`,
    off: (s: string) => `s = ${s}：q 在直线上，但墙没有延伸到那里。`,
    none: '小球在这一帧里到不了这条直线。',
  },
};

/** A contact with the line counts only between the wall's ends. */
export function OnTheWall(): ReactElement {
  const words = useWords(WORDS);
  const handles = useHandleNames();
  const [move, setMove] = useState(FIRST_MOVE);
  const working = explainSweep(BALL, move, WALL);
  const [side] = working.candidates;
  const isReal = side?.verdict !== 'rejected';
  const place = isReal || side.reason === 'off-shape' ? side?.place : null;
  const s = place ? stepOf(working, 'extent').values.fraction : null;
  return (
    <Task
      text={words.task}
      goals={[
        [words.goals.before, s !== null && s < 0],
        [words.goals.after, s !== null && s > 1],
      ]}
      onReset={() => setMove(FIRST_MOVE)}
      scene={{ version: 1, view: VIEW, balls: [{ ...BALL, velocity: move }], obstacles: [WALL] }}
    >
      <Figure
        view={VIEW}
        label={words.label}
        status={s === null ? words.none : words[isReal ? 'on' : 'off'](shown(s, 2))}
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
            <Label at={place.point} toward={BELOW} text="q" color="purple" />
          </>
        )}
        <Handle {...handles.move} origin={BALL.center} value={move} onChange={setMove} step={4} />
      </Figure>
    </Task>
  );
}
