import { Figure, useWorld, WorldControls, WorldMarks } from '@carom/react';
import { type ReactElement, useMemo, useState } from 'react';
import { toneOf } from '../bouncing/NamedBall.tsx';
import { useWords } from '../../parts/language.ts';
import { Slider } from '../../parts/Slider.tsx';
import { Task } from '../../parts/Task.tsx';
import { squeeze, squeezeScene } from './scenes.ts';

const COLORS = [toneOf(0), toneOf(1)];

const WORDS = {
  en: {
    label: 'A light ball between a wall and a heavy one',
    task: 'Press Play and count the impacts. Then make the right-hand ball heavier, and play again.',
    goal: 'Get more than 3,000 impacts',
    handle: 'How many times heavier the right-hand ball is',
    mass: (mass: string) => `Mass × ${mass}`,
    status: (count: number, busiest: number) =>
      `This run has ${count} impacts. At 60 frames a second, the busiest frame holds ${busiest}.`,
  },
  zh: {
    label: '夹在墙和重球之间的轻球',
    task: '点击“播放”，数一数撞了几次。再把右边的球调重一些，重新播放。',
    goal: '让碰撞超过 3000 次',
    handle: '右球质量是左球的多少倍',
    mass: (mass: string) => `质量 × ${mass}`,
    status: (count: number, busiest: number) =>
      `全程共碰撞 ${count} 次。按每秒 60 帧算，最忙的一帧里有 ${busiest} 次。`,
  },
};

/** Events may come far faster than frames, and none is lost. */
export function Squeeze(): ReactElement {
  const words = useWords(WORDS);
  const [n, setN] = useState(0);
  const scene = useMemo(() => squeezeScene(n), [n]);
  const { count, busiest } = useMemo(() => squeeze(n), [n]);
  const world = useWorld(scene);
  const reset = (): void => {
    setN(0);
    world.seek(0);
  };
  return (
    <Task text={words.task} goals={[[words.goal, count > 3000]]} onReset={reset} scene={scene}>
      <Figure
        view={scene.view}
        label={words.label}
        status={words.status(count, busiest)}
        error={world.error}
        footer={
          <>
            <Slider
              name="mass"
              label={words.handle}
              text={words.mass((100 ** n).toLocaleString('en'))}
              range={[0, 3, 1]}
              value={n}
              onChange={setN}
            />
            <WorldControls world={world} only={['play', 'step', 'timeline', 'count']} />
          </>
        }
      >
        <WorldMarks world={world} colors={COLORS} />
      </Figure>
    </Task>
  );
}
