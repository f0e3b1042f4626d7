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
import type { ReactElement } from 'react';
import { useHandleNames } from '../../parts/handle-names.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { sweeping } from '../../parts/motion/players.ts';
import { shown, shownApart } from '../../parts/numbers.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { stepOf } from '../../parts/steps.ts';
import { Task } from '../../parts/Task.tsx';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 0, width: 260, height: 170 };
const RING: ArcShape = {
  kind: 'arc',
  center: { x: 120, y: 85 },
  radius: 76,
  startDeg: 0,
  endDeg: 360,
};
const BALL: SceneBall = { center: { x: 84, y: 63 }, radius: 12, velocity: { x: 148, y: -26 } };

/** From the inside the reach is R − r, and the step goes forward. */
export function Inside(): ReactElement {
  const words = useWords(WORDS).inside;
  const handles = useHandleNames();
  const [ball, setBall] = useKept('inside.ball', BALL);
  const { center, radius, velocity } = ball;
  const sweep = explainSweep(ball, velocity, RING);
  const triangle = stepOf(sweep, 'triangle', 'inner');
  const { reach, moveBack } = triangle.values;
  const fits = vec.distance(center, RING.center) <= reach;

  function status(): string {
    if (reach < 0) return words.tooLarge(shownApart(reach, [0]));
    if (!fits) return words.overlaps(shown(reach));
    if (moveBack === null) return words.still;
    return sweep.hit ? words.hit(shown(reach), shown(moveBack)) : words.beyond(shown(reach));
  }

  return (
    <Task
      name="inside"
      text={words.task}
      goals={[[words.goal, reach <= 0]]}
      onReset={() => setBall(BALL)}
      scene={sceneWith(VIEW, [ball], RING)}
      play={sweeping}
    >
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
        <Label at={RING.center} toward={{ x: 0, y: 1 }} text="𝒄" color="obstacle" />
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
        <Moving />
      </Figure>
    </Task>
  );
}
