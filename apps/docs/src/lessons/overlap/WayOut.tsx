import { type Rect, vec } from '@carom/core';
import {
  alongCircle,
  Ball,
  Circle,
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
import { following } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { Task } from '../../parts/Task.tsx';
import { CONTACT, PEG, REACH, SUNK, WORKED } from './scenes.ts';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 6, y: -8, width: 320, height: 184 };
const BEST = vec.addScaled(SUNK.center, CONTACT.normal, CONTACT.depth);
const START = vec.add(PEG.center, vec.fromDeg(150, REACH));
const TRACK = [alongCircle(PEG.center, REACH), snapToPoints([BEST])];

/** The shortest way out is straight away from the peg's centre. */
export function WayOut(): ReactElement {
  const words = useWords(WORDS).wayOut({ depth: WORKED.depth });
  const [freed, setFreed] = useKept('wayOut.freed', START);
  const found = vec.distance(freed, BEST) < 1e-6;
  const push = shown(vec.distance(SUNK.center, freed));
  return (
    <Task
      name="wayOut"
      text={words.task}
      goals={[[words.goal, found]]}
      onReset={() => setFreed(START)}
      onShow={() => setFreed(BEST)}
      scene={sceneWith(VIEW, [SUNK], PEG)}
      play={following([SUNK.center, freed])}
    >
      <Figure view={VIEW} label={words.label} status={found ? words.found : words.push(push)}>
        <Circle {...PEG} fillOpacity={0.1} />
        <Ball {...SUNK} />
        <Ball center={freed} radius={SUNK.radius} variant="ghost" />
        {found && (
          <Line points={[PEG.center, vec.addScaled(BEST, CONTACT.normal, 50)]} dash="dashed" />
        )}
        <Vector from={SUNK.center} to={freed} color="purple" label={push} />
        <Point at={SUNK.center} color="start" />
        <Label at={SUNK.center} toward={{ x: 1, y: -1 }} text="𝒑" color="start" />
        <Point at={PEG.center} color="obstacle" />
        <Label at={PEG.center} toward={{ x: 1, y: 1 }} text="𝒄" color="obstacle" />
        <Handle
          name="freed"
          label={words.handle}
          color="purple"
          shape="ring"
          value={freed}
          onChange={setFreed}
          constrain={TRACK}
          grabRadius={SUNK.radius}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
