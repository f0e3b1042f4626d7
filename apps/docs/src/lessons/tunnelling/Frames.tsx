import { type Vec, vec } from '@carom/core';
import { alongSegment, Ball, Circle, Figure, Label, Vector } from '@carom/react';
import { type ReactElement, useState } from 'react';
import { useWords } from '../../parts/language.ts';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { Task } from '../../parts/Task.tsx';
import { FrameMarks } from './FrameMarks.tsx';
import { framesIn, watch } from './frames.ts';
import { BALL, PEG, RUN, VIEW } from './scenes.ts';

const START = BALL.center;
const SLOW: Vec = { x: 28, y: 0 };
const UNSEEN: Vec = { x: 64, y: 0 };
const TRACK = alongSegment(vec.add(START, { x: 20, y: 0 }), vec.add(START, { x: 120, y: 0 }));

const WORDS = {
  en: {
    label: 'A ball, frame by frame',
    task: 'Each circle is one frame. Drag the green ring to change the speed.',
    goal: 'Get through the peg unnoticed',
    caught: (frame: number) => `Caught: in frame ${frame} the ball overlaps the peg.`,
    through: 'No frame shows an overlap. The ball has gone straight through the peg.',
  },
  zh: {
    label: '逐帧前进的小球',
    task: '每个圆代表一帧。拖动绿色圆环，改变小球的速度。',
    goal: '穿过圆桩而不被发现',
    caught: (frame: number) => `被发现了：第 ${frame} 帧，小球与圆桩重叠。`,
    through: '没有哪一帧出现重叠，小球径直穿过了圆桩。',
  },
};

/** Testing once a frame, and the speed at which it fails. */
export function Frames(): ReactElement {
  const words = useWords(WORDS);
  const [move, setMove] = useState(SLOW);
  const sighting = watch(BALL, move, PEG, framesIn(RUN, move));
  const { frames, caught } = sighting;
  return (
    <Task
      text={words.task}
      goals={[[words.goal, !caught]]}
      onReset={() => setMove(SLOW)}
      onShow={() => setMove(UNSEEN)}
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
        <Label at={{ x: START.x + move.x / 2, y: START.y - 4 }} toward={{ x: 0, y: -1 }} text="v" />
        <NamedHandle
          of="move"
          origin={START}
          value={move}
          onChange={setMove}
          constrain={TRACK}
          grabRadius={BALL.radius}
        />
      </Figure>
    </Task>
  );
}
