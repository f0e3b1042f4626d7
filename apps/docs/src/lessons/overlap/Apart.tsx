import { overlap, type Rect, type Vec, vec } from '@carom/core';
import {
  alongCircle,
  Ball,
  Circle,
  clampToRect,
  type Constraint,
  Figure,
  Label,
  Line,
  Point,
  snapToPoints,
} from '@carom/react';
import type { ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { shown, shownApart } from '../../parts/numbers.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { Task } from '../../parts/Task.tsx';
import { PEG, REACH, SUNK } from './scenes.ts';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 10, y: 14, width: 300, height: 176 };
const START: Vec = { x: 66, y: 58 };
const ROOM = clampToRect({ x: 36, y: 40, width: 248, height: 74 });
const BARS = { x: 84, upper: 145, lower: 157 };

const toTouch: Constraint = (point, pixel) =>
  snapToPoints([alongCircle(PEG.center, REACH)(point, pixel)], 5)(point, pixel);

function Bar(props: { y: number; from: number; to: number; color: string }): ReactElement {
  const { y, from, to, color } = props;
  return (
    <Line
      points={[
        { x: BARS.x + from, y },
        { x: BARS.x + to, y },
      ]}
      color={color}
      strokeWidth={5}
    />
  );
}

/** Two balls overlap when their centres are nearer than the sum of their radii. */
export function Apart(): ReactElement {
  const words = useWords(WORDS).apart;
  const [center, setCenter] = useKept('apart.center', START);
  const { radius } = SUNK;
  const d = vec.distance(center, PEG.center);
  const isSunk = overlap({ center, radius }, PEG).length > 0;
  const sign = Math.abs(d - REACH) < 1e-9 ? '=' : isSunk ? '<' : '>';
  const toBall = vec.unit(vec.sub(center, PEG.center));
  const sum =
    sign === '='
      ? `d = R + r = ${shown(d)} px`
      : `d = ${shownApart(d, [REACH])} px ${sign} ${shown(REACH)} px = R + r`;
  const left = { x: -1, y: 0 };
  return (
    <Task
      name="apart"
      text={words.task}
      goals={[
        [words.overlap, sign === '<'],
        [words.touch, sign === '='],
      ]}
      onReset={() => setCenter(START)}
      scene={sceneWith(VIEW, [{ center, radius }], PEG)}
    >
      <Figure view={VIEW} label={words.label} status={words.status(sum, words.verdicts[sign])}>
        <Circle {...PEG} fillOpacity={0.1} />
        <Ball center={center} radius={radius} />
        <Line points={[center, PEG.center]} color="ink" dash="dashed" />
        <Line
          points={[PEG.center, vec.addScaled(PEG.center, toBall, PEG.radius)]}
          color="obstacle"
          strokeWidth={3}
          label="R"
        />
        <Line
          points={[vec.addScaled(center, toBall, -radius), center]}
          color="start"
          strokeWidth={3}
          label="r"
        />
        <Point at={PEG.center} color="obstacle" />
        <Bar y={BARS.upper} from={0} to={d} color="ink" />
        <Bar y={BARS.lower} from={0} to={PEG.radius} color="obstacle" />
        <Bar y={BARS.lower} from={PEG.radius} to={REACH} color="start" />
        <Label at={{ x: BARS.x - 2, y: BARS.upper }} toward={left} text="d" />
        <Label
          at={{ x: BARS.x + REACH + 4, y: BARS.lower + 2 }}
          toward={{ x: 1, y: 0 }}
          text="R + r"
        />
        <NamedHandle
          of="ball"
          value={center}
          onChange={setCenter}
          constrain={[ROOM, toTouch]}
          grabRadius={radius}
        />
      </Figure>
    </Task>
  );
}
