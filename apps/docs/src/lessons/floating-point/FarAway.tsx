import { type Rect, vec } from '@carom/core';
import { Ball, Circle, Figure, Label, Point, Vector } from '@carom/react';
import { type ReactElement, useState } from 'react';
import { useWords } from '../../parts/language.ts';
import { shown } from '../../parts/numbers.ts';
import { Slider } from '../../parts/Slider.tsx';
import { Task } from '../../parts/Task.tsx';
import { FAR_BALL, FAR_PEG, fromAfar, scientific } from './scenes.ts';

const VIEW: Rect = { x: -180, y: -74, width: 300, height: 118 };
const DISTANCES = [3, 4, 5, 6, 7, 8, 9]
  .flatMap((tens) => [1, 2, 3, 5, 7].map((digit) => Number(`${digit}e${tens}`)))
  .concat(1e10);
const { y, radius } = FAR_BALL;

const WORDS = {
  en: {
    label: 'Two formulas for a ball that comes from far away',
    task: 'Both methods stop the same ball at the same peg. Start the ball from further and further away.',
    off: 'Put the two more than 1 apart',
    miss: 'Make one miss the peg altogether',
    handle: 'How far away the ball starts',
    from: (distance: string) => `From ${distance} away`,
    triangle: 'triangle',
    formula: 'b² − 4ac',
    agree: 'The two agree to within 0.01.',
    differ: (error: string) =>
      `The quadratic formula is off by ${error}. The triangle has not moved.`,
    missed: 'The quadratic formula finds no hit at all. The triangle has not moved.',
  },
  zh: {
    label: '用两种公式计算远道而来的小球',
    task: '同一个球，同一个圆桩，两种算法。让小球的起点越来越远。',
    off: '让两个结果相差超过 1',
    miss: '让其中一种完全漏判',
    handle: '起点有多远',
    from: (distance: string) => `起点距离 ${distance}`,
    triangle: '三角形',
    formula: 'b² − 4ac',
    agree: '两个结果相差不到 0.01。',
    differ: (error: string) => `求根公式偏了 ${error}，三角形的结果没有变。`,
    missed: '求根公式认为根本没撞上，三角形的结果没有变。',
  },
};

/** Subtracting two huge numbers leaves only their rounding. */
export function FarAway(): ReactElement {
  const words = useWords(WORDS);
  const [index, setIndex] = useState(0);
  const distance = DISTANCES[index] ?? 0;
  const { solver, formula } = fromAfar(distance);
  const error = solver && formula ? vec.distance(solver, formula) : 0;
  const status = !formula
    ? words.missed
    : error < 0.01
      ? words.agree
      : words.differ(shown(error, 2));
  const ball = { center: { x: -160, y }, radius, velocity: { x: 260, y: 0 } };
  return (
    <Task
      text={words.task}
      goals={[
        [words.off, error > 1],
        [words.miss, !formula],
      ]}
      onReset={() => setIndex(0)}
      scene={{ version: 1, view: VIEW, balls: [ball], obstacles: [FAR_PEG] }}
    >
      <Figure
        view={VIEW}
        label={words.label}
        footer={
          <Slider
            name="distance"
            label={words.handle}
            text={words.from(scientific(distance))}
            range={[0, DISTANCES.length - 1, 1]}
            value={index}
            onChange={setIndex}
          />
        }
        status={status}
      >
        <Circle {...FAR_PEG} />
        <Vector from={{ x: VIEW.x, y }} to={{ x: 90, y }} color="muted" strokeWidth={1} />
        {solver && (
          <>
            <Ball center={solver} radius={radius} variant="end" />
            <Point at={solver} color="end" />
            <Label
              at={{ x: solver.x - 10, y: y + radius - 3 }}
              toward={{ x: -1, y: 1 }}
              text={words.triangle}
              color="end"
              words
            />
          </>
        )}
        <Ball center={formula ?? { x: 90, y }} radius={radius} color="purple" fillOpacity={0.1} />
        <Label
          at={{ x: formula?.x ?? 90, y: y - radius }}
          toward={{ x: 0, y: -1 }}
          text={words.formula}
          color="purple"
          words
        />
      </Figure>
    </Task>
  );
}
