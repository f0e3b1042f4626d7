import { type Ball as Disc, type Rect, vec } from '@carom/core';
import { Figure, Label, Line, Vector } from '@carom/react';
import { Fragment, type ReactElement, useState } from 'react';
import { useWords } from '../../parts/language.ts';
import { shown } from '../../parts/numbers.ts';
import { Slider } from '../../parts/Slider.tsx';
import { Task } from '../../parts/Task.tsx';
import { NamedBall } from './NamedBall.tsx';
import { headOn, headOnScene, SPEED } from './scenes.ts';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 136 };
const OPENING = -1;
const ROW = 64;
const ARROW_SECONDS = 4;

const WORDS = {
  en: {
    label: 'Two balls before and after a head-on bounce',
    task: 'A has mass 1, and e is 1. Slide the mass of B. What stays the same about the two speeds afterwards?',
    stop: 'Make A stop dead',
    back: 'Make A come back',
    fast: 'Send B off faster than 20',
    handle: 'The mass of B',
    mass: (mass: string) => `Mass of B: ${mass}`,
    rows: ['before', 'after'],
    status: (a: string, b: string, apart: string) =>
      `Afterwards A moves at ${a} and B at ${b}, so they part at ${apart}.`,
  },
  zh: {
    label: '正碰前后的两个小球',
    task: 'A 的质量为 1，e 也为 1。拖动滑块改变 B 的质量。碰后的两个速度之间，有什么始终不变？',
    stop: '让 A 当场停住',
    back: '让 A 弹回来',
    fast: '让 B 的速度超过 20',
    handle: 'B 的质量',
    mass: (mass: string) => `B 的质量：${mass}`,
    rows: ['碰前', '碰后'],
    status: (a: string, b: string, apart: string) =>
      `碰后 A 的速度是 ${a}，B 的速度是 ${b}，两球以 ${apart} 的速度分离。`,
  },
};

function Runner(props: { ball: Disc; index: number; row: number; speed: number }): ReactElement {
  const { ball, index, row, speed } = props;
  const center = vec.add(ball.center, { x: 0, y: row * ROW });
  const tip = vec.add(center, { x: speed * ARROW_SECONDS, y: 0 });
  const below = vec.add(center, { x: 0, y: ball.radius });
  const isMoving = Math.abs(speed) > 1e-9;
  return (
    <>
      <NamedBall ball={{ center, radius: ball.radius }} index={index} />
      {isMoving && <Vector from={center} to={tip} />}
      <Label
        at={isMoving && Math.abs(tip.x - center.x) > ball.radius ? tip : below}
        toward={{ x: 0, y: 1 }}
        text={shown(speed)}
        words
      />
    </>
  );
}

/** The masses decide who moves, but not how fast the two part. */
export function Masses(): ReactElement {
  const words = useWords(WORDS);
  const [doublings, setDoublings] = useState(OPENING);
  const mass = 2 ** doublings;
  const scene = headOnScene(mass);
  const { a, b } = headOn(mass);
  const speeds = [
    [SPEED, 0],
    [a, b],
  ];
  return (
    <Task
      text={words.task}
      goals={[
        [words.stop, Math.abs(a) < 1e-9],
        [words.back, a < -1e-9],
        [words.fast, b > 20],
      ]}
      onReset={() => setDoublings(OPENING)}
      scene={{ ...scene, view: VIEW }}
    >
      <Figure
        view={VIEW}
        label={words.label}
        footer={
          <Slider
            name="mass"
            label={words.handle}
            text={words.mass(mass < 1 ? `1/${1 / mass}` : `${mass}`)}
            range={[-3, 3, 1]}
            value={doublings}
            onChange={setDoublings}
          />
        }
        status={words.status(shown(a), shown(b), shown(b - a))}
      >
        <Line
          points={[
            { x: 8, y: 68 },
            { x: 292, y: 68 },
          ]}
          dash="dotted"
        />
        {words.rows.map((text, row) => (
          <Fragment key={text}>
            <Label
              at={{ x: 6, y: 36 + row * ROW }}
              toward={{ x: 1, y: 0 }}
              text={text}
              color="muted"
              words
            />
            {scene.balls.map((ball, index) => (
              <Runner
                key={index}
                ball={ball}
                index={index}
                row={row}
                speed={speeds[row]?.[index] ?? 0}
              />
            ))}
          </Fragment>
        ))}
      </Figure>
    </Task>
  );
}
