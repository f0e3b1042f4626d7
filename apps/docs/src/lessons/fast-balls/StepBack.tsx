import { overlap, type Rect, vec } from '@carom/core';
import {
  alongSegment,
  Ball,
  Circle,
  Construction,
  Figure,
  Handle,
  Label,
  Line,
  Point,
  snapToPoints,
  Vector,
} from '@carom/react';
import type { ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { sweeping } from '../../parts/motion/players.ts';
import { shownApart } from '../../parts/numbers.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { pointOf, stepOf } from '../../parts/steps.ts';
import { Task } from '../../parts/Task.tsx';
import { BALL, PEG, SWEEP, WORKED } from './scenes.ts';
import { WORDS } from './words.ts';

// Closer in than the figures before, so that the triangle is large enough on a phone.
const VIEW: Rect = { x: 96, y: 8, width: 204, height: 152 };
const TRIANGLE = stepOf(SWEEP, 'triangle');
const P2 = pointOf(TRIANGLE, 'p2');
const P3 = pointOf(TRIANGLE, 'p3');
const TRACK = [alongSegment(vec.lerp(BALL.center, P2, 0.55), P2), snapToPoints([P3])];

/** The first touch is the third corner of a right triangle. */
export function StepBack(): ReactElement {
  const words = useWords(WORDS).stepBack({ moveBack: WORKED.moveBack, reach: WORKED.reach });
  const [center, setCenter] = useKept('stepBack.center', P2);
  const found = vec.distance(center, P3) < 1e-6;
  const [contact] = overlap({ center, radius: BALL.radius }, PEG);
  const status = found
    ? words.found
    : contact
      ? words.deep(shownApart(contact.depth, [0]))
      : words.clear;
  return (
    <Task
      name="stepBack"
      text={words.task}
      goals={[[words.goal, found]]}
      onReset={() => setCenter(P2)}
      onShow={() => setCenter(P3)}
      scene={sceneWith(undefined, [BALL], PEG)}
      play={sweeping}
    >
      <Figure view={VIEW} label={words.label} status={status}>
        <Circle {...PEG} fillOpacity={0.08} />
        <Line points={[BALL.center, P2]} color="ink" strokeWidth={1.5} />
        <Vector from={P2} to={vec.add(BALL.center, BALL.velocity)} label="𝒗" />
        <Ball center={center} radius={BALL.radius} variant="ghost" />
        <Line
          points={[PEG.center, P2, center]}
          closed
          color="gold"
          strokeWidth={found ? 0 : 1}
          fillOpacity={0.12}
        />
        <Construction
          steps={TRIANGLE}
          filter={({ term }) => found || term === 'p2' || term === 'vn'}
        />
        <Point at={PEG.center} color="obstacle" />
        <Label at={PEG.center} toward={{ x: 1, y: 1 }} text="𝒄" color="obstacle" />
        <Handle
          name="point"
          label={words.handle}
          color="ink"
          value={center}
          onChange={setCenter}
          constrain={TRACK}
          grabRadius={BALL.radius}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
