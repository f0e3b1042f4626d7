import { type CircleShape, explainSweep, type Rect, type SceneBall, type Vec } from '@carom/core';
import {
  Circle,
  clampToRect,
  Construction,
  type Constraint,
  Figure,
  Handle,
  snapToPoints,
  SweptBand,
} from '@carom/react';
import { type ReactElement, useState } from 'react';
import { useHandleNames } from '../../parts/handle-names.ts';
import { useWords } from '../../parts/language.ts';
import { Move } from '../../parts/Move.tsx';
import { shown } from '../../parts/numbers.ts';
import { stepOf } from '../../parts/steps.ts';
import { Task } from '../../parts/Task.tsx';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 176 };
const BALL: SceneBall = { center: { x: 30, y: 88 }, radius: 14, velocity: { x: 240, y: 0 } };
const PEG: CircleShape = { kind: 'circle', center: { x: 160, y: 136 }, radius: 22 };
const ROOM = clampToRect({ x: 80, y: 36, width: 140, height: 104 });

const WORDS = {
  en: {
    label: 'The gap compared with the reach',
    task: 'Drag the peg up and down. The grey band is all the ground the ball covers.',
    hit: 'Make it hit',
    graze: 'Make it just graze',
    verdicts: { '>': 'the ball misses.', '=': 'the ball grazes the peg.', '<': 'the ball hits.' },
    status: (sum: string, verdict: string) => `${sum}, so ${verdict}`,
  },
  zh: {
    label: '比较最近距离与接触距离',
    task: '上下拖动圆桩。灰色的带子是小球扫过的区域。',
    hit: '让小球撞上',
    graze: '让小球恰好擦过',
    verdicts: { '>': '小球错过了圆桩。', '=': '小球恰好擦过。', '<': '小球会撞上。' },
    status: (sum: string, verdict: string) => `${sum}，${verdict}`,
  },
};

/** The gap against the reach decides between hit, graze and miss. */
export function Compare(): ReactElement {
  const words = useWords(WORDS);
  const handles = useHandleNames();
  const [center, setCenter] = useState(PEG.center);
  const step = stepOf(explainSweep(BALL, BALL.velocity, { ...PEG, center }), 'compare');
  const { vn, reach } = step.values;
  const sign = step.reason === 'wide' ? '>' : step.reason === 'graze' ? '=' : '<';
  const sum = `|vn| = ${shown(vn)} ${sign} ${shown(reach)} = R + r`;
  const toGraze: Constraint = (point, pixel) => {
    const grazing = (side: number): Vec => ({ x: point.x, y: BALL.center.y + side * reach });
    return snapToPoints([grazing(-1), grazing(1)], 5)(point, pixel);
  };
  return (
    <Task
      text={words.task}
      goals={[
        [words.hit, sign === '<'],
        [words.graze, sign === '='],
      ]}
      onReset={() => setCenter(PEG.center)}
    >
      <Figure view={VIEW} label={words.label} status={words.status(sum, words.verdicts[sign])}>
        <SweptBand {...BALL} motion={BALL.velocity} />
        <Circle {...PEG} center={center} fillOpacity={0.08} />
        <Move ball={BALL} />
        <Construction steps={step} />
        <Handle
          {...handles.peg}
          value={center}
          onChange={setCenter}
          constrain={[ROOM, toGraze]}
          grabRadius={PEG.radius}
        />
      </Figure>
    </Task>
  );
}
