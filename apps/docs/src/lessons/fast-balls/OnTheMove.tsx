import {
  type CircleShape,
  explainSweep,
  type Rect,
  type SceneBall,
  type Vec,
  vec,
} from '@carom/core';
import {
  alongSegment,
  Ball,
  Circle,
  Figure,
  Handle,
  Label,
  Line,
  Point,
  Vector,
} from '@carom/react';
import { Fragment, type ReactElement } from 'react';
import { useHandleNames } from '../../parts/handle-names.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { sweeping } from '../../parts/motion/players.ts';
import { Move } from '../../parts/Move.tsx';
import { shown, shownApart } from '../../parts/numbers.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { stepOf } from '../../parts/steps.ts';
import { Task } from '../../parts/Task.tsx';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 124 };
const BALL: SceneBall = { center: { x: 110, y: 42 }, radius: 12, velocity: { x: 90, y: 0 } };
const PEG: CircleShape = { kind: 'circle', center: { x: 178, y: 60 }, radius: 18 };
const TRACK = alongSegment({ x: 42, y: PEG.center.y }, { x: 278, y: PEG.center.y });
const RULER_Y = 96;

const SPECIAL = ['beyond', 'behind', 'overlapping', 'leaving'] as const;

const onLine = (t: number): Vec => vec.addScaled(BALL.center, BALL.velocity, t);
const onRuler = (t: number, below: number = 0): Vec => ({ x: onLine(t).x, y: RULER_Y + below });

/** A contact counts only from t = 0 to t = 1. */
export function OnTheMove(): ReactElement {
  const words = useWords(WORDS).onTheMove;
  const handles = useHandleNames();
  const [center, setCenter] = useKept('onTheMove.center', PEG.center);
  const { values, reason } = stepOf(explainSweep(BALL, BALL.velocity, { ...PEG, center }), 'range');
  const outcome = SPECIAL.find((special) => special === reason) ?? 'hit';
  const t = values.t ?? 0;
  const color = outcome === 'hit' ? 'ink' : 'muted';
  return (
    <Task
      name="onTheMove"
      text={words.task}
      goals={[
        [words.goals.beyond, outcome === 'beyond'],
        [words.goals.behind, outcome === 'behind'],
      ]}
      onReset={() => setCenter(PEG.center)}
      scene={sceneWith(VIEW, [BALL], { ...PEG, center })}
      play={sweeping}
    >
      <Figure
        view={VIEW}
        label={words.label}
        status={words.status(shownApart(t, [0, 1], 2), words[outcome])}
      >
        <Line points={[onLine(-2), onLine(3)]} dash="dotted" />
        <Vector from={onRuler(-1.15)} to={onRuler(2)} color="muted" strokeWidth={1} />
        <Label at={onRuler(1.95)} toward={{ x: 0, y: 1 }} text="t" color="muted" />
        <Line points={[onRuler(0), onRuler(1)]} color="end" strokeWidth={4} />
        {[-1, -0.5, 0, 0.5, 1, 1.5].map((tick) => (
          <Fragment key={tick}>
            <Line points={[onRuler(tick, -2), onRuler(tick, 2)]} />
            <Label
              at={onRuler(tick, 2)}
              toward={{ x: 0, y: 1 }}
              text={shown(tick)}
              color="muted"
              words
            />
          </Fragment>
        ))}
        <Circle {...PEG} center={center} />
        <Move ball={BALL} />
        <Ball center={onLine(t)} radius={BALL.radius} variant="ghost" color={color} />
        <Line points={[onLine(t), onRuler(t)]} dash="dashed" color={color} />
        <Point at={onRuler(t)} symbol={outcome === 'hit' ? 'dot' : 'cross'} />
        <Point at={onLine(t)} color={color} />
        <Label
          at={{ x: onLine(t).x, y: BALL.center.y - BALL.radius }}
          toward={{ x: 0, y: -1 }}
          text="𝒑₃"
          color={color}
        />
        <Handle
          {...handles.peg}
          value={center}
          onChange={setCenter}
          constrain={TRACK}
          grabRadius={PEG.radius}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
