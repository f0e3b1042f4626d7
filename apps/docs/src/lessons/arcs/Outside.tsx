import { explainSweep, vec } from '@carom/core';
import { Arc, Ball, Circle, Figure, Handle, Label, Line, Point, Vector } from '@carom/react';
import { type ReactElement, useState } from 'react';
import { useHandleNames } from '../../parts/handle-names.ts';
import { useWords } from '../../parts/language.ts';
import { shown } from '../../parts/numbers.ts';
import { Task } from '../../parts/Task.tsx';
import { Gap } from './Gap.tsx';
import { BALL, DOME, VIEW } from './scenes.ts';

const REACH = DOME.radius + BALL.radius;

const WORDS = {
  en: {
    label: 'A ball against the outside of a ring',
    task: 'The ball stops as if the ring were whole. Aim it, and see how c, q and p₃ line up.',
    goals: { air: 'Stop it against thin air', miss: 'Miss the ring altogether' },
    wall: (t: string) => `The ball meets the ring at t = ${t}, and there is a wall at q.`,
    air: (t: string) => `The ball meets the ring at t = ${t}, but q is in the gap. This is no hit.`,
    miss: 'The ball does not meet the ring in this frame.',
  },
  zh: {
    label: '小球与圆环的外侧',
    task: '这里把圆弧当成完整的圆环来挡球。改变方向，看看 c、q、p₃ 三点的位置关系。',
    goals: { air: '让它被空气挡住', miss: '完全避开圆环' },
    wall: (t: string) => `小球在 t = ${t} 时碰到圆环，q 处确实有墙。`,
    air: (t: string) => `小球在 t = ${t} 时碰到圆环，但 q 在缺口里，不算撞上。`,
    miss: '小球在这一帧里碰不到圆环。',
  },
};

/** From outside a ring is a peg, but the contact may fall in the arc's gap. */
export function Outside(): ReactElement {
  const words = useWords(WORDS);
  const handles = useHandleNames();
  const [move, setMove] = useState(BALL.velocity);
  const [outer] = explainSweep(BALL, move, DOME).candidates;
  const isReal = outer?.verdict !== 'rejected';
  const place = isReal || outer.reason === 'off-shape' ? outer?.place : null;
  const { center } = DOME;
  const rim = vec.fromDeg(-20);
  return (
    <Task
      text={words.task}
      goals={[
        [words.goals.air, Boolean(place) && !isReal],
        [words.goals.miss, !place],
      ]}
      onReset={() => setMove(BALL.velocity)}
    >
      <Figure
        view={VIEW}
        label={words.label}
        status={place ? words[isReal ? 'wall' : 'air'](shown(place.t, 2)) : words.miss}
      >
        <Circle center={center} radius={REACH} strokeWidth={1} dash="dotted" fillOpacity={0} />
        <Label at={vec.addScaled(center, rim, REACH)} toward={rim} text="R + r" color="obstacle" />
        <Gap arc={DOME} />
        <Arc {...DOME} />
        <Ball center={BALL.center} radius={BALL.radius} />
        <Vector from={BALL.center} to={vec.add(BALL.center, move)} />
        {place && (
          <>
            <Ball center={place.center} radius={BALL.radius} variant="ghost" />
            <Line points={[center, place.center]} color="purple" strokeWidth={1.5} />
            <Point at={place.center} />
            <Label
              at={vec.addScaled(place.center, place.normal, BALL.radius)}
              toward={place.normal}
              text="p₃"
            />
            <Point at={place.point} color="purple" symbol={isReal ? 'dot' : 'cross'} />
            <Label
              at={place.point}
              toward={vec.rotate(place.normal, 135)}
              text="q"
              color="purple"
            />
          </>
        )}
        <Point at={center} color="obstacle" />
        <Label at={center} toward={{ x: 1, y: 0 }} text="c" color="obstacle" />
        <Handle {...handles.move} origin={BALL.center} value={move} onChange={setMove} step={4} />
      </Figure>
    </Task>
  );
}
