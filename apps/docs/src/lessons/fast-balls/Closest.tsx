import { vec } from '@carom/core';
import {
  alongSegment,
  Angle,
  Circle,
  Construction,
  Figure,
  Handle,
  Label,
  Line,
  Point,
  snapToPoints,
} from '@carom/react';
import type { ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { passing } from '../../parts/motion/players.ts';
import { Move } from '../../parts/Move.tsx';
import { shown } from '../../parts/numbers.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { pointOf, stepOf } from '../../parts/steps.ts';
import { Task } from '../../parts/Task.tsx';
import { BALL, PEG, SWEEP, VIEW } from './scenes.ts';
import { WORDS } from './words.ts';

const OFFSET = stepOf(SWEEP, 'offset');
const P2 = pointOf(OFFSET, 'p2');
const START = vec.addScaled(BALL.center, BALL.velocity, 0.3);
const TRACK = [alongSegment(BALL.center, vec.add(BALL.center, BALL.velocity)), snapToPoints([P2])];

/** The shortest gap is at right angles to the move. */
export function Closest(): ReactElement {
  const words = useWords(WORDS).closest;
  const [at, setAt] = useKept('closest.at', START);
  const found = vec.distance(at, P2) < 1e-6;
  const gap = shown(vec.distance(at, PEG.center));
  const nearerSide = vec.addScaled(at, vec.sub(P2, at), 2);
  return (
    <Task
      name="closest"
      text={words.task}
      goals={[[words.goal, found]]}
      onReset={() => setAt(START)}
      onShow={() => setAt(P2)}
      scene={sceneWith(VIEW, [BALL], PEG)}
      play={passing}
    >
      <Figure view={VIEW} label={words.label} status={found ? words.found(gap) : words.gap(gap)}>
        <Circle {...PEG} fillOpacity={0.08} />
        <Move ball={BALL} />
        {found ? (
          <Construction steps={OFFSET} />
        ) : (
          <>
            <Angle at={at} from={PEG.center} to={nearerSide} color="purple" />
            <Line points={[at, PEG.center]} color="purple" strokeWidth={1.5} />
            <Label
              at={vec.lerp(at, PEG.center, 0.5)}
              toward={{ x: 0, y: 1 }}
              text={gap}
              color="purple"
              words
            />
          </>
        )}
        <Point at={PEG.center} color="obstacle" />
        <Label at={PEG.center} toward={{ x: 1, y: 1 }} text="𝒄" color="obstacle" />
        <Handle
          name="point"
          label={words.handle}
          color="purple"
          value={at}
          onChange={setAt}
          constrain={TRACK}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
