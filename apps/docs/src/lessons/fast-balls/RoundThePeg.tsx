import { type Ball, type CircleShape, type Rect, type Vec, vec } from '@carom/core';
import { Circle, Figure, Label, Line, Point } from '@carom/react';
import type { ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { shown } from '../../parts/numbers.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { Task } from '../../parts/Task.tsx';
import { TrailMarks } from '../../parts/TrailMarks.tsx';
import { useTrail } from '../../parts/use-trail.ts';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 160 };
const START: Ball = { center: { x: 50, y: 96 }, radius: 18 };
const PEG: CircleShape = { kind: 'circle', center: { x: 160, y: 80 }, radius: 38 };
const REACH = PEG.radius + START.radius;

/** The places of a touching ball's centre make the circle of radius R + r. */
export function RoundThePeg(): ReactElement {
  const words = useWords(WORDS).roundThePeg;
  const trail = useTrail('roundThePeg', START, PEG);
  const quarters = trail.touches.map(({ contacts }) =>
    Math.floor(vec.toDeg(contacts[0].normal) / 90),
  );
  const found = new Set(quarters).size === 4;
  const distance = vec.distance(trail.touching?.center ?? trail.ball.center, PEG.center);
  const out = (length: number): Vec => vec.add(PEG.center, vec.fromDeg(-25, length));
  return (
    <Task
      name="roundThePeg"
      text={words.task}
      goals={[[words.goal, found]]}
      onReset={trail.reset}
      onShow={trail.tell}
      scene={sceneWith(VIEW, [trail.ball], PEG)}
    >
      <Figure
        view={VIEW}
        label={words.label}
        status={words.status(shown(distance), trail.touching !== null)}
      >
        <Circle {...PEG} />
        <Point at={PEG.center} color="obstacle" />
        {(found || trail.told) && (
          <>
            <Circle {...PEG} radius={REACH} dash="dashed" strokeWidth={1} fillOpacity={0} />
            <Line
              points={[PEG.center, out(PEG.radius)]}
              color="obstacle"
              strokeWidth={2}
              label="R"
            />
            <Line points={[out(PEG.radius), out(REACH)]} color="start" strokeWidth={2} label="r" />
            <Label
              at={vec.add(PEG.center, vec.fromDeg(30, REACH))}
              toward={vec.fromDeg(30)}
              text="R + r"
              color="obstacle"
            />
          </>
        )}
        <TrailMarks trail={trail} />
      </Figure>
    </Task>
  );
}
