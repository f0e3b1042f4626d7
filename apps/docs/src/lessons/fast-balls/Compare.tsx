import { type CircleShape, explainSweep, type Rect, type SceneBall, type Vec } from '@carom/core';
import {
  Circle,
  clampToRect,
  type Constraint,
  Construction,
  Figure,
  Handle,
  snapToPoints,
  SweptBand,
} from '@carom/react';
import type { ReactElement } from 'react';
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

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 176 };
const BALL: SceneBall = { center: { x: 30, y: 88 }, radius: 14, velocity: { x: 240, y: 0 } };
const PEG: CircleShape = { kind: 'circle', center: { x: 160, y: 136 }, radius: 22 };
const ROOM = clampToRect({ x: 80, y: 36, width: 140, height: 104 });

/** The gap against the reach decides between hit, graze and miss. */
export function Compare(): ReactElement {
  const words = useWords(WORDS).compare;
  const handles = useHandleNames();
  const [center, setCenter] = useKept('compare.center', PEG.center);
  const step = stepOf(explainSweep(BALL, BALL.velocity, { ...PEG, center }), 'compare');
  const { vn, reach } = step.values;
  const sign = step.reason === 'wide' ? '>' : step.reason === 'graze' ? '=' : '<';
  const sum = `|𝒉| = ${shownApart(vn, [reach])} px ${sign} ${shown(reach)} px = R + r`;
  const toGraze: Constraint = (point, pixel) => {
    const grazing = (side: number): Vec => ({ x: point.x, y: BALL.center.y + side * reach });
    return snapToPoints([grazing(-1), grazing(1)], 5)(point, pixel);
  };
  return (
    <Task
      name="compare"
      text={words.task}
      goals={[
        [words.hit, sign === '<'],
        [words.graze, sign === '='],
      ]}
      onReset={() => setCenter(PEG.center)}
      scene={sceneWith(VIEW, [BALL], { ...PEG, center })}
      play={sweeping}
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
        <Moving />
      </Figure>
    </Task>
  );
}
