import { vec } from '@carom/core';
import { Ball, Construction, Figure, Handle, Label, snapToPoints, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { pair as coordinates } from '../../parts/graph-paper.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { sweeping } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { stepOf } from '../../parts/steps.ts';
import { Task } from '../../parts/Task.tsx';
import { Mover } from './PairMarks.tsx';
import { asPeg, PAIR, sceneOf, seenFromB, VIEW } from './scenes.ts';
import { WORDS } from './words.ts';

const { a, b } = PAIR;
const IN_STEP = snapToPoints([vec.add(a.center, b.velocity)], 12);

/** With b held still, the triangle of a ball and a peg does the rest. */
export function Relative(): ReactElement {
  const words = useWords(WORDS).relative;
  const [v, setV] = useKept('relative.v', a.velocity);
  const pair = { a: { ...a, velocity: v }, b };
  const working = seenFromB(pair);
  const { hit } = working;
  const w = vec.sub(v, b.velocity);
  const isStill = vec.length(w) === 0;
  const [tipOfV, tipOfW] = [vec.add(a.center, v), vec.add(a.center, w)];
  const moving = hit ? words.hit(coordinates(w), shown(hit.t, 2)) : words.miss(coordinates(w));
  return (
    <Task
      name="relative"
      text={words.task}
      goals={[
        [words.goals.miss, !hit && !isStill],
        [words.goals.still, isStill],
      ]}
      onReset={() => setV(a.velocity)}
      onShow={() => setV(b.velocity)}
      scene={sceneOf(pair, VIEW)}
      play={() => sweeping(sceneWith(VIEW, [{ ...a, velocity: w }], asPeg(b)))}
    >
      <Figure view={VIEW} label={words.label} status={isStill ? words.still : moving}>
        <Mover name="b" ball={{ ...b, velocity: { x: 0, y: 0 } }} />
        <Mover name="a" ball={pair.a} move="𝒗ᴀ" />
        <Vector from={tipOfV} to={tipOfW} color="purple" label="−𝒗ʙ" />
        <Vector from={a.center} to={tipOfW} />
        {!isStill && (
          <Label at={vec.lerp(a.center, tipOfW, 0.35)} toward={vec.leftNormal(w)} text="𝒘" />
        )}
        {hit && <Ball center={hit.center} radius={a.radius} variant="ghost" color="start" />}
        <Construction
          steps={stepOf(working, 'triangle')}
          labels={false}
          filter={({ kind }) => hit !== null || kind === 'circle'}
        />
        <Handle
          name="balls.0.velocity"
          label={words.handle}
          color="start"
          origin={a.center}
          value={v}
          onChange={setV}
          constrain={IN_STEP}
          step={5}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
