import { arcGeometry, type ArcShape, type Ball, type Rect, vec } from '@carom/core';
import { Arc, Figure, Label, Point, useWords as useKitWords } from '@carom/react';
import type { ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { type Goal, Task } from '../../parts/Task.tsx';
import { TrailMarks } from '../../parts/TrailMarks.tsx';
import { useTrail } from '../../parts/use-trail.ts';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 160 };
const START: Ball = { center: { x: 40, y: 100 }, radius: 15 };
const CUP: ArcShape = {
  kind: 'arc',
  center: { x: 155, y: 68 },
  radius: 54,
  startDeg: 340,
  endDeg: 200,
};
const FEATURES = ['outer', 'inner', 'start', 'end'] as const;

/** Every place of the centre of a ball that touches the cup. */
function Outline(): ReactElement {
  const { start, end } = arcGeometry(CUP);
  const { center, radius: R, startDeg, endDeg } = CUP;
  const r = START.radius;
  const look = { strokeWidth: 1.25, dash: 'dashed' } as const;
  const [down, up] = [vec.fromDeg(90), vec.fromDeg(270)];
  return (
    <>
      <Arc {...CUP} {...look} radius={R + r} />
      <Arc {...CUP} {...look} radius={R - r} />
      <Arc
        {...look}
        color="purple"
        center={start}
        radius={r}
        startDeg={startDeg + 180}
        endDeg={startDeg + 360}
      />
      <Arc
        {...look}
        color="purple"
        center={end}
        radius={r}
        startDeg={endDeg}
        endDeg={endDeg + 180}
      />
      <Label
        at={vec.add(center, vec.fromDeg(40, R + r))}
        toward={vec.fromDeg(40)}
        text="R + r"
        color="obstacle"
      />
      <Label at={vec.addScaled(center, down, R - r)} toward={up} text="R − r" color="obstacle" />
      <Label at={vec.addScaled(start, up, r)} toward={up} text="r" color="purple" />
      <Label at={vec.addScaled(end, up, r)} toward={up} text="r" color="purple" />
    </>
  );
}

/** The places of a touching ball's centre make parts of four circles. */
export function RoundTheArc(): ReactElement {
  const words = useWords(WORDS).roundTheArc;
  const { say } = useKitWords();
  const trail = useTrail('roundTheArc', START, CUP);
  const touched = new Set(trail.touches.map(({ contacts }) => contacts[0].feature));
  const feature = trail.touching?.contacts[0].feature;
  const status = feature
    ? words.touching(say(`part.${feature}`, { name: say('name.only.arc') }))
    : words.clear;
  return (
    <Task
      name="roundTheArc"
      text={words.task}
      goals={FEATURES.map((name): Goal => [words.goals[name], touched.has(name)])}
      onReset={trail.reset}
      onShow={trail.tell}
      scene={sceneWith(VIEW, [trail.ball], CUP)}
    >
      <Figure view={VIEW} label={words.label} status={status}>
        <Arc {...CUP} />
        {(['start', 'end'] as const).map((name) => (
          <Label
            key={name}
            at={arcGeometry(CUP)[name]}
            toward={{ x: 0, y: -1 }}
            text={say(`feature.${name}`)}
            color="obstacle"
            words
          />
        ))}
        <Point at={CUP.center} color="obstacle" label="𝒄" />
        {(trail.told || touched.size === FEATURES.length) && <Outline />}
        <TrailMarks trail={trail} />
      </Figure>
    </Task>
  );
}
