import type { Rect } from '@carom/core';
import { Ball, Figure, Label, Line, Obstacle } from '@carom/react';
import { Fragment, type ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { running } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { Slider } from '../../parts/Slider.tsx';
import { Task } from '../../parts/Task.tsx';
import { run } from '../../parts/motion/run.ts';
import { DROP, dropScene, rebound } from './scenes.ts';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 138 };
const OPENING = 0.9;
const TARGETS = [49, 25];

/** Restitution scales the speed, and so the height by its square. */
export function Drop(): ReactElement {
  const words = useWords(WORDS).drop;
  const [e, setE] = useKept('drop.e', OPENING);
  const scene = dropScene(e);
  const { down, up, height } = rebound(e);
  const [ball] = run(scene, 5.4, 0.04).balls;
  const reaches = (target: number): boolean => Math.abs(height - target) < 0.01;
  return (
    <Task
      name="drop"
      text={words.task}
      goals={TARGETS.map((target) => [words.goal(target), reaches(target)])}
      onReset={() => setE(OPENING)}
      scene={{ ...scene, view: VIEW }}
      play={running(5.4)}
    >
      <Figure
        view={VIEW}
        label={words.label}
        footer={
          <Slider
            name="restitution"
            label={words.handle}
            text={`e = ${shown(e, 2)}`}
            range={[0, 1, 0.05]}
            value={e}
            onChange={setE}
          />
        }
        status={words.status(shown(down), shown(up), shown(height))}
      >
        {[DROP.bottom - DROP.top, ...TARGETS].map((level) => {
          const y = DROP.bottom - level;
          const color = reaches(level) ? 'end' : 'muted';
          return (
            <Fragment key={level}>
              <Line
                points={[
                  { x: 34, y },
                  { x: 270, y },
                ]}
                dash="dotted"
                color={color}
              />
              <Label
                at={{ x: 270, y }}
                toward={{ x: 1, y: 0 }}
                text={`${level}`}
                color={color}
                words
              />
            </Fragment>
          );
        })}
        {scene.obstacles.map((shape, index) => (
          <Obstacle key={index} shape={shape} />
        ))}
        {ball && <Line points={ball.path} color="start" strokeWidth={1.75} />}
        {scene.balls.map(({ center, radius }, index) => (
          <Ball key={index} center={center} radius={radius} />
        ))}
        <Moving />
      </Figure>
    </Task>
  );
}
