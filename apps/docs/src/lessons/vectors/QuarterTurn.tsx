import { vec } from '@carom/core';
import { Angle, Figure, Handle, Label, Segment, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { onPaper, ORIGIN, pair } from '../../parts/graph-paper.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Legs } from '../../parts/Legs.tsx';
import { sceneWith, wallFrom } from '../../parts/scenes.ts';
import { Task } from '../../parts/Task.tsx';
import { PAPER, WALL, WORKED } from './scenes.ts';
import { WORDS } from './words.ts';

const START = { x: -4, y: 2 };
const LEFT = vec.leftNormal(WALL);

/** A quarter turn swaps a vector's numbers and changes one sign. */
export function QuarterTurn(): ReactElement {
  const words = useWords(WORDS).quarterTurn({ wall: WORKED.wall });
  const [n, setN] = useKept('quarterTurn.n', START);
  const above = vec.distance(n, LEFT) === 0;
  const below = vec.length(vec.add(n, LEFT)) === 0;
  const isSquare = vec.dot(n, WALL) === 0 && vec.length(n) > 0;
  const verdict = above || below ? words.found : isSquare ? words.square : words.slanted;
  return (
    <Task
      name="quarterTurn"
      text={words.task}
      goals={[
        [words.above, above],
        [words.below, below],
      ]}
      onReset={() => setN(START)}
      onShow={() => setN(above ? vec.scale(LEFT, -1) : LEFT)}
      scene={sceneWith(PAPER, [], wallFrom(vec.scale(WALL, -2), vec.scale(WALL, 2)))}
    >
      <Figure view={PAPER} grid={1} label={words.label} status={words.status(pair(n), verdict)}>
        <Segment start={vec.scale(WALL, -2)} end={vec.scale(WALL, 2)} opacity={0.35} />
        <Legs from={ORIGIN} by={WALL} />
        {(above || below) && <Legs from={ORIGIN} by={n} turned />}
        <Angle at={ORIGIN} from={WALL} to={n} color="purple" />
        <Vector from={ORIGIN} to={WALL} />
        <Label at={vec.scale(WALL, 0.6)} toward={vec.scale(LEFT, -1)} text="𝒗" />
        <Vector from={ORIGIN} to={n} color="purple" label="𝒏" />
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
