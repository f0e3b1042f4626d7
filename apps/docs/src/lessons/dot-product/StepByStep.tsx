import { vec } from '@carom/core';
import { Figure, Handle, Label, Line, Point, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { onPaper, ORIGIN, pair, sceneOfMove } from '../../parts/graph-paper.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Legs } from '../../parts/Legs.tsx';
import { shown } from '../../parts/numbers.ts';
import { Task } from '../../parts/Task.tsx';
import { Ground } from './Ground.tsx';
import { A, CLOSE_UP, shadowOf, U, WORKED } from './scenes.ts';
import { WORDS } from './words.ts';

const BELOW = vec.scale(vec.leftNormal(U), -1);

/** The shadow of a vector is the sum of the shadows of its two steps. */
export function StepByStep(): ReactElement {
  const words = useWords(WORDS).stepByStep({ u: WORKED.u });
  const [a, setA] = useKept('stepByStep.a', A);
  const corner = { x: a.x, y: 0 };
  const [across, down, whole] = [shadowOf(corner), shadowOf({ x: 0, y: a.y }), shadowOf(a)];
  const [first, foot] = [vec.scale(U, across), vec.scale(U, whole)];
  return (
    <Task
      name="stepByStep"
      text={words.task}
      goals={[
        [words.right, a.x === 1 && a.y === 0],
        [words.down, a.x === 0 && a.y === 1],
      ]}
      onReset={() => setA(A)}
      scene={sceneOfMove(CLOSE_UP, a)}
    >
      <Figure
        view={CLOSE_UP}
        grid={1}
        label={words.label}
        status={words.status(pair(a), shown(across), shown(down), shown(whole))}
      >
        <Ground />
        <Line points={[corner, first]} dash="dotted" />
        <Line points={[a, foot]} dash="dotted" />
        <Line points={[ORIGIN, first]} color="teal" strokeWidth={6} />
        <Line points={[first, foot]} color="gold" strokeWidth={4} />
        {across !== 0 && (
          <Label at={vec.scale(first, 0.5)} toward={BELOW} text={shown(across)} color="teal" />
        )}
        {down !== 0 && (
          <Label at={vec.lerp(first, foot, 0.5)} toward={BELOW} text={shown(down)} color="gold" />
        )}
        <Legs from={ORIGIN} by={a} />
        <Vector from={ORIGIN} to={a} />
        <Label at={a} toward={a} text="𝒂" />
        <Point at={ORIGIN} />
        <Handle
          name="a"
          label={words.handle}
          color="ink"
          origin={ORIGIN}
          value={a}
          onChange={setA}
          constrain={onPaper(CLOSE_UP)}
          step={1}
        />
      </Figure>
    </Task>
  );
}
