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
import { Fragment, type ReactElement, useState } from 'react';
import { useHandleNames } from '../../parts/handle-names.ts';
import { useWords } from '../../parts/language.ts';
import { Move } from '../../parts/Move.tsx';
import { shown } from '../../parts/numbers.ts';
import { stepOf } from '../../parts/steps.ts';
import { Task } from '../../parts/Task.tsx';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 124 };
const BALL: SceneBall = { center: { x: 110, y: 42 }, radius: 12, velocity: { x: 90, y: 0 } };
const PEG: CircleShape = { kind: 'circle', center: { x: 178, y: 60 }, radius: 18 };
const TRACK = alongSegment({ x: 42, y: PEG.center.y }, { x: 278, y: PEG.center.y });
const RULER_Y = 96;

const WORDS = {
  en: {
    label: 'The time of contact on a ruler',
    task: 'Slide the peg left and right, and read t on the ruler.',
    goals: { beyond: 'Make t more than 1', behind: 'Put the peg behind the ball' },
    hit: 'a hit, within this frame.',
    beyond: 'no hit yet. The frame ends before the ball gets there.',
    behind: 'no hit. That place is behind the ball.',
    overlapping:
      'the ball starts inside the peg and is heading deeper, so this counts as a hit at t = 0.',
    leaving: 'the ball starts inside the peg but is on its way out, so let it go.',
    status: (t: string, meaning: string) => `t = ${t}: ${meaning}`,
  },
  zh: {
    label: '在标尺上读出接触的时刻',
    task: '左右滑动圆桩，在标尺上读出 t。',
    goals: { beyond: '让 t 大于 1', behind: '把圆桩放到小球身后' },
    hit: '在这一帧里撞上。',
    beyond: '还没走到那里，这一帧就结束了。',
    behind: '那个位置在小球身后，不会撞上。',
    overlapping: '小球出发时已陷在圆桩里，而且越走越深，算作在 t = 0 撞上。',
    leaving: '小球出发时陷在圆桩里，但正在往外走，放行。',
    status: (t: string, meaning: string) => `t = ${t}：${meaning}`,
  },
};
const SPECIAL = ['beyond', 'behind', 'overlapping', 'leaving'] as const;

const onLine = (t: number): Vec => vec.addScaled(BALL.center, BALL.velocity, t);
const onRuler = (t: number, below: number = 0): Vec => ({ x: onLine(t).x, y: RULER_Y + below });

/** A contact counts only from t = 0 to t = 1. */
export function OnTheMove(): ReactElement {
  const words = useWords(WORDS);
  const handles = useHandleNames();
  const [center, setCenter] = useState(PEG.center);
  const { values, reason } = stepOf(explainSweep(BALL, BALL.velocity, { ...PEG, center }), 'range');
  const outcome = SPECIAL.find((special) => special === reason) ?? 'hit';
  const t = values.t ?? 0;
  const color = outcome === 'hit' ? 'ink' : 'muted';
  return (
    <Task
      text={words.task}
      goals={[
        [words.goals.beyond, outcome === 'beyond'],
        [words.goals.behind, outcome === 'behind'],
      ]}
      onReset={() => setCenter(PEG.center)}
    >
      <Figure view={VIEW} label={words.label} status={words.status(shown(t, 2), words[outcome])}>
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
          text="p₃"
          color={color}
        />
        <Handle
          {...handles.peg}
          value={center}
          onChange={setCenter}
          constrain={TRACK}
          grabRadius={PEG.radius}
        />
      </Figure>
    </Task>
  );
}
