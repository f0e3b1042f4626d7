import { type Vec, vec } from '@carom/core';
import { alongSegment, Ball, Circle, Figure, Label, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { jumping } from '../../parts/motion/players.ts';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { sceneWith } from '../../parts/scenes.ts';
import { Task } from '../../parts/Task.tsx';
import { FrameMarks } from './FrameMarks.tsx';
import { framesIn, watch } from './frames.ts';
import { BALL, PEG, RUN, VIEW } from './scenes.ts';
import { WORDS } from './words.ts';

const START = BALL.center;
const SLOW: Vec = { x: 28, y: 0 };
const UNSEEN: Vec = { x: 64, y: 0 };
const TRACK = alongSegment(vec.add(START, { x: 20, y: 0 }), vec.add(START, { x: 120, y: 0 }));

/** Testing once a frame, and the speed at which it fails. */
export function Frames(): ReactElement {
  const words = useWords(WORDS).frames;
  const [move, setMove] = useKept('frames.move', SLOW);
  const sighting = watch(BALL, move, PEG, framesIn(RUN, move));
  const { frames, caught } = sighting;
  return (
    <Task
      name="frames"
      text={words.task}
      goals={[[words.goal, !caught]]}
      onReset={() => setMove(SLOW)}
      onShow={() => setMove(UNSEEN)}
      scene={sceneWith(VIEW, [{ ...BALL, velocity: move }], PEG)}
      play={jumping(frames)}
    >
      <Figure
        view={VIEW}
        label={words.label}
        status={caught ? words.caught(frames.length) : words.through}
      >
        <Circle {...PEG} />
        <Ball {...BALL} />
        <FrameMarks ball={BALL} sighting={sighting} numbersAt={START.y + PEG.radius} />
        <Vector from={START} to={vec.add(START, move)} />
        <Label at={{ x: START.x + move.x / 2, y: START.y - 4 }} toward={{ x: 0, y: -1 }} text="𝒗" />
        <NamedHandle
          of="move"
          origin={START}
          value={move}
          onChange={setMove}
          constrain={TRACK}
          grabRadius={BALL.radius}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
