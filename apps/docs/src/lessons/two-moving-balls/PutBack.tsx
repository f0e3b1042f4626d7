import { vec } from '@carom/core';
import {
  alongSegment,
  Ball,
  Figure,
  Handle,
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
import { shown } from '../../parts/numbers.ts';
import { Task } from '../../parts/Task.tsx';
import { Mover } from './PairMarks.tsx';
import { PAIR, sceneOf, VIEW } from './scenes.ts';
import { WORDS } from './words.ts';
import { HIT, WORKED } from './worked.ts';

const { a, b } = PAIR;
const TIP_OF_W = vec.add(a.center, vec.sub(a.velocity, b.velocity));
const B_TO_A = vec.sub(HIT.centerA, HIT.centerB);
const TRACK = [alongSegment(b.center, vec.add(b.center, b.velocity)), snapToPoints([HIT.centerB])];

/** The time carries over from b's point of view, and the place does not. */
export function PutBack(): ReactElement {
  const words = useWords(WORDS).putBack({ t: WORKED.t });
  const [center, setCenter] = useKept('putBack.center', b.center);
  const share = vec.distance(center, b.center) / vec.length(b.velocity);
  const found = vec.distance(center, HIT.centerB) < 1e-6;
  const centerA = vec.add(center, B_TO_A);
  return (
    <Task
      name="putBack"
      text={words.task}
      goals={[[words.goal, found]]}
      onReset={() => setCenter(b.center)}
      onShow={() => setCenter(HIT.centerB)}
      scene={sceneOf(PAIR, VIEW)}
      play={sweeping}
    >
      <Figure
        view={VIEW}
        label={words.label}
        status={found ? words.found : words.off(shown(share, 2))}
      >
        <Line points={[a.center, TIP_OF_W]} dash="dashed" label="𝒘" />
        <Mover name="a" ball={a} move="𝒗ᴀ" />
        <Mover name="b" ball={b} move="𝒗ʙ" t={share} />
        <Ball center={centerA} radius={a.radius} variant="ghost" color="start" />
        <Vector
          from={vec.add(b.center, B_TO_A)}
          to={centerA}
          label={found ? 't 𝒗ʙ' : undefined}
          color="gold"
          strokeWidth={1.5}
        />
        <Point at={centerA} color="start" />
        <Handle
          name="balls.1.center"
          label={words.handle}
          color="purple"
          value={center}
          onChange={setCenter}
          constrain={TRACK}
          grabRadius={b.radius}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
