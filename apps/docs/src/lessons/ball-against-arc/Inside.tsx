import { type ArcShape, explainSweep, type Rect, type SceneBall, vec } from '@carom/core';
import {
  Arc,
  Ball,
  Construction,
  Figure,
  Handle,
  Label,
  Point,
  RadiusHandle,
  Vector,
} from '@carom/react';
import { type ReactElement, useState } from 'react';
import { useHandleNames } from '../../parts/handle-names.ts';
import { useWords } from '../../parts/language.ts';
import { shown } from '../../parts/numbers.ts';
import { stepOf } from '../../parts/steps.ts';
import { Task } from '../../parts/Task.tsx';

const VIEW: Rect = { x: 0, y: 0, width: 260, height: 170 };
const RING: ArcShape = {
  kind: 'arc',
  center: { x: 120, y: 85 },
  radius: 76,
  startDeg: 0,
  endDeg: 360,
};
const BALL: SceneBall = { center: { x: 84, y: 63 }, radius: 12, velocity: { x: 148, y: -26 } };

const WORDS = {
  en: {
    label: 'A ball inside a ring',
    task: 'Aim with the green ring and watch the triangle. Then drag the small square to grow the ball.',
    goal: 'Make the dashed circle vanish',
    hit: (reach: string, step: string) =>
      `R − r = ${reach}. The ball meets the wall ${step} past p₂.`,
    beyond: (reach: string) => `R − r = ${reach}. The move ends before the ball meets the wall.`,
    overlaps: (reach: string) =>
      `R − r = ${reach}. The ball starts outside the dashed circle, so it already overlaps the wall.`,
    tooLarge: (reach: string) =>
      `R − r = ${reach}. The ball does not fit, so there is no inside to hit.`,
    still: 'The ball is not moving.',
  },
  zh: {
    label: '圆环里的小球',
    task: '拖动绿色圆环来瞄准，观察三角形；再拖动小方块，把小球变大。',
    goal: '让虚线圆消失',
    hit: (reach: string, step: string) =>
      `R − r = ${reach}。小球越过 p₂ 后再走 ${step}，就撞到墙上。`,
    beyond: (reach: string) => `R − r = ${reach}。还没撞到墙，这次移动就结束了。`,
    overlaps: (reach: string) => `R − r = ${reach}。球心在虚线圆之外，小球一开始就与墙重叠。`,
    tooLarge: (reach: string) => `R − r = ${reach}。小球装不进去，也就碰不到内侧。`,
    still: '小球没有移动。',
  },
};

/** From the inside the reach is R − r, and the step goes forward. */
export function Inside(): ReactElement {
  const words = useWords(WORDS);
  const handles = useHandleNames();
  const [ball, setBall] = useState(BALL);
  const { center, radius, velocity } = ball;
  const sweep = explainSweep(ball, velocity, RING);
  const triangle = stepOf(sweep, 'triangle', 'inner');
  const { reach, moveBack } = triangle.values;
  const fits = vec.distance(center, RING.center) <= reach;

  function status(): string {
    if (reach < 0) return words.tooLarge(shown(reach));
    if (!fits) return words.overlaps(shown(reach));
    if (moveBack === null) return words.still;
    return sweep.hit ? words.hit(shown(reach), shown(moveBack)) : words.beyond(shown(reach));
  }

  return (
    <Task text={words.task} goals={[[words.goal, reach <= 0]]} onReset={() => setBall(BALL)}>
      <Figure view={VIEW} label={words.label} status={status()}>
        <Arc {...RING} />
        <Ball center={center} radius={radius} />
        <Vector from={center} to={vec.add(center, velocity)} />
        <Point at={center} color="start" />
        {fits && sweep.hit && <Ball center={sweep.hit.center} radius={radius} variant="ghost" />}
        <Construction
          steps={triangle}
          filter={({ kind, term }) =>
            fits ? kind !== 'label' || term !== 'moveBack' : kind === 'circle'
          }
        />
        <Point at={RING.center} color="obstacle" />
        <Label at={RING.center} toward={{ x: 0, y: 1 }} text="c" color="obstacle" />
        <Handle
          {...handles.move}
          origin={center}
          value={velocity}
          onChange={(next) => setBall({ ...ball, velocity: next })}
        />
        <RadiusHandle
          {...handles.radius}
          center={center}
          atDeg={80}
          min={4}
          max={90}
          value={radius}
          onChange={(next) => setBall({ ...ball, radius: next })}
        />
      </Figure>
    </Task>
  );
}
