import { type Ball as Disc, type Rect, vec } from '@carom/core';
import { Figure, Label, Line, Vector } from '@carom/react';
import { Fragment, type ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { running } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { Slider } from '../../parts/Slider.tsx';
import { Task } from '../../parts/Task.tsx';
import { NamedBall } from '../../parts/NamedBall.tsx';
import { headOn, headOnScene, SPEED } from './scenes.ts';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 136 };
const OPENING = -1;
const ROW = 64;
const ARROW_SECONDS = 4;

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
  const words = useWords(WORDS).masses;
  const [doublings, setDoublings] = useKept('masses.doublings', OPENING);
  const mass = 2 ** doublings;
  const scene = headOnScene(mass);
  const { a, b } = headOn(mass);
  const speeds = [
    [SPEED, 0],
    [a, b],
  ];
  return (
    <Task
      name="masses"
      text={words.task}
      goals={[
        [words.stop, Math.abs(a) < 1e-9],
        [words.back, a < -1e-9],
        [words.fast, b > 20],
      ]}
      onReset={() => setDoublings(OPENING)}
      scene={{ ...scene, view: VIEW }}
      play={running(10, 4)}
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
        <Moving />
      </Figure>
    </Task>
  );
}
