import { type Vec, vec } from '@carom/core';
import { clampToRect, Figure, Handle, Line, snapToPoints, Vector } from '@carom/react';
import { Fragment, type ReactElement } from 'react';
import { pair as coordinates } from '../../parts/graph-paper.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { sweeping } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { Task } from '../../parts/Task.tsx';
import { Meeting, Mover } from './PairMarks.tsx';
import { hitOf, PAIR, sceneOf, VIEW } from './scenes.ts';
import { WORDS } from './words.ts';

const { a, b } = PAIR;
const STILL: Vec = { x: 0, y: 0 };
// Keeps the tip of a's arrow in view too.
const TRACK = [
  clampToRect({ x: 70, y: 14, width: 175, height: 118 }),
  snapToPoints([b.center], 12),
];

/** Taking the same vector from both moves leaves the time of the hit alone. */
export function RideAlong(): ReactElement {
  const words = useWords(WORDS).rideAlong;
  const [seenU, setSeenU] = useKept('rideAlong.seenU', b.velocity);
  const camera = vec.sub(b.velocity, seenU);
  const pair = {
    a: { ...a, velocity: vec.sub(a.velocity, camera) },
    b: { ...b, velocity: seenU },
  };
  const hit = hitOf(pair);
  const isRolling = vec.length(camera) > 0;
  return (
    <Task
      name="rideAlong"
      text={words.task}
      goals={[
        [words.goals.left, seenU.x < 0],
        [words.goals.still, vec.length(seenU) === 0],
      ]}
      onReset={() => setSeenU(b.velocity)}
      onShow={() => setSeenU(STILL)}
      scene={sceneOf(pair, VIEW)}
      play={sweeping}
    >
      <Figure
        view={VIEW}
        label={words.label}
        status={words.status(coordinates(camera), shown(hit && hit.t, 2))}
      >
        {isRolling &&
          [a, b].map(({ center, velocity }, index) => {
            const tip = vec.add(center, velocity);
            return (
              <Fragment key={index}>
                <Line points={[center, tip]} dash="dotted" />
                <Vector
                  from={tip}
                  to={vec.sub(tip, camera)}
                  color="gold"
                  strokeWidth={1.5}
                  label="−𝒇"
                />
              </Fragment>
            );
          })}
        <Meeting pair={pair} hit={hit} />
        <Mover name="a" ball={pair.a} move={isRolling ? '𝒗ᴀ − 𝒇' : '𝒗ᴀ'} />
        <Mover name="b" ball={pair.b} move={isRolling ? undefined : '𝒗ʙ'} />
        <Handle
          name="balls.1.velocity"
          label={words.handle}
          color="purple"
          origin={b.center}
          value={seenU}
          onChange={setSeenU}
          constrain={TRACK}
          step={5}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
