import { vec } from '@carom/core';
import { Angle, Figure, Handle, Label, Line, Point, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { onPaper, ORIGIN, sceneOfMove } from '../../parts/graph-paper.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { shown } from '../../parts/numbers.ts';
import { Task } from '../../parts/Task.tsx';
import { Ground } from './Ground.tsx';
import { LINE, shadowOf, U, VIEW } from './scenes.ts';
import { WORDS } from './words.ts';

const START = { x: 6, y: -1 };

/** A shadow says how much of a vector lies along a direction. */
export function Shadow(): ReactElement {
  const words = useWords(WORDS).shadow;
  const [a, setA] = useKept('shadow.a', START);
  const shadow = shadowOf(a);
  const foot = vec.scale(U, shadow);
  const isArrow = vec.length(a) > 0;
  const side = vec.cross(LINE, a);
  const shade = vec.scale(vec.leftNormal(U), side > 0 ? 1 : -1);
  return (
    <Task
      name="shadow"
      text={words.task}
      goals={[
        [words.whole, isArrow && side === 0],
        [words.none, isArrow && shadow === 0],
        [words.behind, shadow < 0],
      ]}
      onReset={() => setA(START)}
      scene={sceneOfMove(VIEW, a)}
    >
      <Figure
        view={VIEW}
        grid={1}
        label={words.label}
        status={words.status(shown(vec.length(a), 2), shown(shadow, 2))}
      >
        <Ground />
        <Line points={[ORIGIN, a, foot]} closed color="teal" strokeWidth={0} fillOpacity={0.08} />
        <Line points={[a, foot]} dash="dashed" />
        {side !== 0 && <Angle at={foot} from={shadow === 0 ? U : ORIGIN} to={a} color="muted" />}
        <Line points={[ORIGIN, foot]} color="teal" strokeWidth={5} />
        <Label at={vec.scale(foot, 0.5)} toward={shade} text={shown(shadow, 2)} color="teal" />
        <Vector from={vec.scale(U, 7)} to={vec.scale(U, 8)} color="obstacle" label="𝒖" />
        <Vector from={ORIGIN} to={a} label="𝒂" />
        <Point at={ORIGIN} />
        <Handle
          name="a"
          label={words.handle}
          color="ink"
          origin={ORIGIN}
          value={a}
          onChange={setA}
          constrain={onPaper(VIEW)}
          step={1}
        />
      </Figure>
    </Task>
  );
}
