import { type CircleShape, overlap, type Rect, type Vec, vec } from '@carom/core';
import { alongSegment, Ball, Circle, Figure, Handle, Label, Point, Vector } from '@carom/react';
import { Fragment, type ReactElement, useState } from 'react';
import { useHandleNames } from '../parts/handle-names.ts';
import { useWords } from '../parts/language.ts';
import { Task } from '../parts/Task.tsx';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 96 };
const START: Vec = { x: 22, y: 46 };
const RADIUS = 10;
const PEG: CircleShape = { kind: 'circle', center: { x: 182, y: 46 }, radius: 16 };
const SLOW: Vec = { x: 28, y: 0 };
const FAST: Vec = { x: 64, y: 0 };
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

/** The ball's centre in each frame after the start, until it overlaps the peg or leaves the view. */
function play(move: Vec): { frames: Vec[]; caught: boolean } {
  const frames: Vec[] = [];
  for (
    let center = vec.add(START, move);
    center.x < VIEW.width - RADIUS;
    center = vec.add(center, move)
  ) {
    frames.push(center);
    if (overlap({ center, radius: RADIUS }, PEG).length > 0) return { frames, caught: true };
  }
  return { frames, caught: false };
}

/** Testing once a frame, and the speed at which it fails. */
export function Frames(): ReactElement {
  const words = useWords(WORDS);
  const handles = useHandleNames();
  const [move, setMove] = useState(SLOW);
  const { frames, caught } = play(move);
  const number = (center: Vec, frame: number): ReactElement => (
    <Label
      at={{ x: center.x, y: START.y + PEG.radius }}
      toward={{ x: 0, y: 1 }}
      text={`${frame}`}
      color="muted"
      words
    />
  );
  return (
    <Task
      text={words.task}
      goals={[[words.goal, !caught]]}
      onReset={() => setMove(SLOW)}
      onShow={() => setMove(FAST)}
    >
      <Figure
        view={VIEW}
        label={words.label}
        status={caught ? words.caught(frames.length) : words.through}
      >
        <Circle {...PEG} />
        <Ball center={START} radius={RADIUS} />
        {number(START, 0)}
        {frames.map((center, index) => (
          <Fragment key={index}>
            <Ball
              center={center}
              radius={RADIUS}
              variant={caught && center === frames.at(-1) ? 'start' : 'ghost'}
              color="start"
            />
            {number(center, index + 1)}
          </Fragment>
        ))}
        <Vector from={START} to={vec.add(START, move)} />
        <Point at={START} color="start" />
        <Label at={{ x: START.x + move.x / 2, y: START.y - 4 }} toward={{ x: 0, y: -1 }} text="v" />
        <Handle
          {...handles.move}
          origin={START}
          value={move}
          onChange={setMove}
          constrain={TRACK}
          grabRadius={RADIUS}
        />
      </Figure>
    </Task>
  );
}
