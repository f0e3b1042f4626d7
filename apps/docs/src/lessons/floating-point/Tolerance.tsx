import type { Rect, Vec } from '@carom/core';
import { Figure, Label, Line } from '@carom/react';
import { Fragment, type ReactElement, useState } from 'react';
import { useWords } from '../../parts/language.ts';
import { Slider } from '../../parts/Slider.tsx';
import { Task } from '../../parts/Task.tsx';
import { BALL, PEG, moveFor, power, scientific, worstGap } from './scenes.ts';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 104 };
const FIXED = 1e-6;
const TICKS = [-24, -12, 0, 12];
const SCENE = { version: 1, balls: [{ ...BALL, velocity: moveFor(0) }], obstacles: [PEG] } as const;
const onRuler = (length: number, dy: number = 0): Vec => ({
  x: 192 + 6.4 * Math.log10(length),
  y: 74 + dy,
});

const WORDS = {
  en: {
    label: 'A fixed tolerance on a ruler of lengths',
    task: 'A tolerance must lie in the green band: above the rounding error, below the ball’s size. Scale the whole scene.',
    large: 'Make the error outgrow the tolerance',
    small: 'Make the ball smaller than it',
    handle: 'The scale of the scene',
    scale: (factor: string) => `Scene × ${factor}`,
    error: 'error',
    radius: 'radius',
    fixed: `tolerance ${scientific(FIXED)}`,
    fine: (error: string, radius: string) =>
      `Landings are off by up to ${error}, and the radius is ${radius}. The tolerance fits between.`,
    tight: (error: string) =>
      `Landings are off by up to ${error}. Balls that touch no longer count as touching.`,
    loose: (radius: string) =>
      `The radius is ${radius}. Balls that are well apart now count as touching.`,
  },
  zh: {
    label: '长度标尺上的固定容差',
    task: '容差必须落在绿色区间里：比舍入误差大，比小球小。把整个场景放大或缩小试试。',
    large: '让误差超过容差',
    small: '让小球比容差还小',
    handle: '场景的缩放倍数',
    scale: (factor: string) => `场景 × ${factor}`,
    error: '误差',
    radius: '半径',
    fixed: `容差 ${scientific(FIXED)}`,
    fine: (error: string, radius: string) =>
      `落点误差最大为 ${error}，半径为 ${radius}，容差介于两者之间。`,
    tight: (error: string) => `落点误差已达 ${error}，明明相切的球，却不算相切了。`,
    loose: (radius: string) => `半径只有 ${radius}，明明离得很远的球，也算相切了。`,
  },
};

/** No fixed tolerance suits every size of scene. */
export function Tolerance(): ReactElement {
  const words = useWords(WORDS);
  const [exponent, setExponent] = useState(0);
  const scale = Number(`1e${exponent}`);
  const [error, radius] = [worstGap(scale), BALL.radius * scale];
  const [isTight, isLoose] = [error > FIXED, radius < FIXED];
  const status = isTight
    ? words.tight(scientific(error))
    : isLoose
      ? words.loose(scientific(radius))
      : words.fine(scientific(error), scientific(radius));
  const band = [onRuler(error), onRuler(error, -18), onRuler(radius, -18), onRuler(radius)];
  const color = isTight || isLoose ? 'start' : 'ink';
  return (
    <Task
      text={words.task}
      goals={[
        [words.large, isTight],
        [words.small, isLoose],
      ]}
      onReset={() => setExponent(0)}
      scene={SCENE}
    >
      <Figure
        view={VIEW}
        label={words.label}
        footer={
          <Slider
            name="scale"
            label={words.handle}
            text={words.scale(exponent === 0 ? '1' : power(10, exponent))}
            range={[-10, 10, 1]}
            value={exponent}
            onChange={setExponent}
          />
        }
        status={status}
      >
        <Line points={band} closed color="end" fillOpacity={0.2} />
        <Line
          points={[
            { x: 10, y: 74 },
            { x: 290, y: 74 },
          ]}
        />
        {TICKS.map((tick) => (
          <Fragment key={tick}>
            <Line points={[onRuler(10 ** tick), onRuler(10 ** tick, 5)]} />
            <Label
              at={onRuler(10 ** tick, 5)}
              toward={{ x: 0, y: 1 }}
              text={tick === 0 ? '1' : power(10, tick)}
              color="muted"
              words
            />
          </Fragment>
        ))}
        <Label
          at={onRuler(error, -18)}
          toward={{ x: -0.5, y: -1 }}
          text={words.error}
          color="teal"
          words
        />
        <Label
          at={onRuler(radius, -18)}
          toward={{ x: 0.5, y: -1 }}
          text={words.radius}
          color="teal"
          words
        />
        <Line points={[onRuler(FIXED), onRuler(FIXED, -48)]} color={color} strokeWidth={2} />
        <Label
          at={onRuler(FIXED, -48)}
          toward={{ x: 0, y: -1 }}
          text={words.fixed}
          color={color}
          words
        />
      </Figure>
    </Task>
  );
}
