import { type Rect, vec } from '@carom/core';
import {
  alongSegment,
  Ball,
  Circle,
  Figure,
  Line,
  snapToGrid,
  SweptBand,
  Vector,
} from '@carom/react';
import type { ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { jumping } from '../../parts/motion/players.ts';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { shown } from '../../parts/numbers.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { Task } from '../../parts/Task.tsx';
import { FrameMarks, WindowMarks } from './FrameMarks.tsx';
import { framesIn, watch, windowOf } from './frames.ts';
import { BALL as FAR_BALL, PEG, STEADY, WORKED } from './scenes.ts';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 76, y: 10, width: 190, height: 86 };
const BALL = { ...FAR_BALL, center: { x: 92, y: FAR_BALL.center.y } };
const RUN = 150;
const ASIDE = vec.add(PEG.center, { x: 0, y: 21 });
const TRACK = [snapToGrid(0.5), alongSegment(PEG.center, vec.add(PEG.center, { x: 0, y: 32 }))];

/** Off centre, the window shrinks to nothing, so no speed is safe. */
export function Glancing(): ReactElement {
  const words = useWords(WORDS).glancing({ steady: WORKED.steady });
  const [center, setCenter] = useKept('glancing.center', PEG.center);
  const peg = { ...PEG, center };
  const sighting = watch(BALL, STEADY, peg, framesIn(RUN, STEADY));
  const stretch = windowOf(BALL, STEADY, peg);
  const tell = sighting.caught ? words.caught : words.through;
  return (
    <Task
      name="glancing"
      text={words.task}
      goals={[[words.goal, stretch !== null && !sighting.caught]]}
      onReset={() => setCenter(PEG.center)}
      onShow={() => setCenter(ASIDE)}

      scene={sceneWith(VIEW, [{ ...BALL, velocity: STEADY }], peg)}
      play={jumping(sighting.frames)}
    >
      <Figure
        view={VIEW}
        label={words.label}
        status={stretch ? tell(shown(stretch.width)) : words.clear}
      >
        <SweptBand {...BALL} motion={{ x: 200, y: 0 }} />
        <Circle
          {...peg}
          radius={peg.radius + BALL.radius}
          dash="dashed"
          strokeWidth={1}
          fillOpacity={0}
        />
        <Circle {...peg} fillOpacity={0.12} />
        <Ball {...BALL} />
        {stretch && <WindowMarks {...stretch} />}
        {center.y > PEG.center.y && <Line points={[PEG.center, center]} color="ink" label="h" />}
        <FrameMarks ball={BALL} sighting={sighting} />
        <Vector from={BALL.center} to={vec.add(BALL.center, STEADY)} label="𝒗" />
        <NamedHandle
          of="peg"
          value={center}
          onChange={setCenter}
          constrain={TRACK}
          grabRadius={PEG.radius}
          step={1}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
