import type { Rect, Vec } from '@carom/core';
import { Figure, Label, Line } from '@carom/react';
import { Fragment, type ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Slider } from '../../parts/Slider.tsx';
import { Task } from '../../parts/Task.tsx';
import { BALL, moveFor, PEG, power, scientific, worstGap } from './scenes.ts';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 104 };
const FIXED = 1e-6;
const TICKS = [-24, -12, 0, 12];
const SCENE = { version: 1, balls: [{ ...BALL, velocity: moveFor(0) }], obstacles: [PEG] } as const;
const onRuler = (length: number, dy: number = 0): Vec => ({
  x: 192 + 6.4 * Math.log10(length),
  y: 74 + dy,
});

/** No fixed tolerance suits every size of scene. */
export function Tolerance(): ReactElement {
  const words = useWords(WORDS).tolerance({ fixed: scientific(FIXED) });
  const [exponent, setExponent] = useKept('tolerance.exponent', 0);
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
      name="tolerance"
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
