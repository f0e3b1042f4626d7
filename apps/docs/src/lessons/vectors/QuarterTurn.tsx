import { vec } from '@carom/core';
import { Angle, Figure, Handle, Label, Segment, Vector } from '@carom/react';
import { type ReactElement, useState } from 'react';
import { onPaper, ORIGIN, pair } from '../../parts/graph-paper.ts';
import { useWords } from '../../parts/language.ts';
import { Legs } from '../../parts/Legs.tsx';
import { Task } from '../../parts/Task.tsx';
import { PAPER, WALL, WORKED } from './scenes.ts';

const START = { x: -4, y: 2 };
const LEFT = vec.leftNormal(WALL);

const WORDS = {
  en: {
    label: 'A vector at right angles to a wall',
    task: 'Make the purple arrow as long as v and at right angles to it. Then compare their numbers.',
    above: 'On one side of the wall',
    below: 'On the other side',
    handle: 'The purple arrow',
    slanted: 'That is no right angle.',
    square: 'A right angle, but the lengths differ.',
    found: 'A right angle, and the same length.',
    status: (n: string, verdict: string) => `v = ${WORKED.wall} and n = ${n}. ${verdict}`,
  },
  zh: {
    label: '与墙垂直的向量',
    task: '让紫色箭头与 v 等长，并且互相垂直，再比较两者的坐标。',
    above: '在墙的一侧',
    below: '在墙的另一侧',
    handle: '紫色箭头',
    slanted: '还不垂直。',
    square: '垂直了，但长度不同。',
    found: '垂直，而且等长。',
    status: (n: string, verdict: string) => `v = ${WORKED.wall}，n = ${n}。${verdict}`,
  },
};

/** A quarter turn swaps a vector's numbers and changes one sign. */
export function QuarterTurn(): ReactElement {
  const words = useWords(WORDS);
  const [n, setN] = useState(START);
  const above = vec.distance(n, LEFT) === 0;
  const below = vec.length(vec.add(n, LEFT)) === 0;
  const isSquare = vec.dot(n, WALL) === 0 && vec.length(n) > 0;
  const verdict = above || below ? words.found : isSquare ? words.square : words.slanted;
  return (
    <Task
      text={words.task}
      goals={[
        [words.above, above],
        [words.below, below],
      ]}
      onReset={() => setN(START)}
      onShow={() => setN(above ? vec.scale(LEFT, -1) : LEFT)}
    >
      <Figure view={PAPER} grid={1} label={words.label} status={words.status(pair(n), verdict)}>
        <Segment start={vec.scale(WALL, -2)} end={vec.scale(WALL, 2)} opacity={0.35} />
        <Legs from={ORIGIN} by={WALL} />
        {(above || below) && <Legs from={ORIGIN} by={n} turned />}
        <Angle at={ORIGIN} from={WALL} to={n} color="purple" />
        <Vector from={ORIGIN} to={WALL} />
        <Label at={vec.scale(WALL, 0.6)} toward={vec.scale(LEFT, -1)} text="v" />
        <Vector from={ORIGIN} to={n} color="purple" label="n" />
        <Handle
          name="normal"
          label={words.handle}
          color="purple"
          origin={ORIGIN}
          value={n}
          onChange={setN}
          constrain={onPaper(PAPER)}
          step={1}
        />
      </Figure>
    </Task>
  );
}
