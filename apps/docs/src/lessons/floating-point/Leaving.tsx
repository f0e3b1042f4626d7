import { type CircleShape, overlap, type Rect, sweep, vec } from '@carom/core';
import { AngleHandle, Ball, Circle, Direction, Figure, Line, Point, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { sweeping } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { Task } from '../../parts/Task.tsx';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 150 };
const BALL = { center: { x: 128, y: 75 }, radius: 22 };
const PEG: CircleShape = { kind: 'circle', center: { x: 194, y: 75 }, radius: 52 };
const [LENGTH, OPENING] = [62, 320];
const [CONTACT] = overlap(BALL, PEG);

/** An overlap is a hit only if the ball is going deeper. */
export function Leaving(): ReactElement {
  const words = useWords(WORDS).leaving;
  const [deg, setDeg] = useKept('leaving.deg', OPENING);
  const v = vec.fromDeg(deg, LENGTH);
  const hit = sweep(BALL, v, PEG);
  const dot = CONTACT ? vec.dot(v, CONTACT.normal) : 0;
  const status = hit ? words.hit(shown(dot)) : dot === 0 ? words.level : words.free(shown(dot));
  const color = hit ? 'purple' : 'end';
  return (
    <Task
      name="leaving"
      text={words.task}
      goals={[
        [words.away, !hit],
        [words.border, dot === 0],
      ]}
      onReset={() => setDeg(OPENING)}
      onShow={() => setDeg(270)}
      scene={sceneWith(VIEW, [{ ...BALL, velocity: v }], PEG)}
      play={sweeping}
    >
      <Figure view={VIEW} label={words.label} status={status}>
        <Circle {...PEG} fillOpacity={0.08} />
        <Circle
          center={BALL.center}
          radius={LENGTH}
          color="muted"
          strokeWidth={1}
          fillOpacity={0}
          dash="dotted"
        />
        {dot === 0 && (
          <Line
            points={[
              { x: BALL.center.x, y: 0 },
              { x: BALL.center.x, y: VIEW.height },
            ]}
            dash="dashed"
          />
        )}
        <Ball {...BALL} />
        <Point at={PEG.center} color="obstacle" />
        {CONTACT && <Direction at={BALL.center} direction={CONTACT.normal} label="𝒏" />}
        <Vector from={BALL.center} to={vec.add(BALL.center, v)} color={color} label="𝒗" />
        <AngleHandle
          name="direction"
          label={words.handle}
          color={color}
          shape="ring"
          center={BALL.center}
          radius={LENGTH}
          value={deg}
          onChange={setDeg}
          constrain={(value) => (Math.round(value / 10) * 10 + 360) % 360}
          step={10}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
