import { type Rect, type SceneBall, sweep, vec } from '@carom/core';
import { Controls, Figure, Handle, Scrubber } from '@carom/react';
import type { ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { passing } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { Task } from '../../parts/Task.tsx';
import { Meeting, Mover } from './PairMarks.tsx';
import { hitOf, sceneOf } from './scenes.ts';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 170 };
const A: SceneBall = { center: { x: 30, y: 120 }, radius: 12, velocity: { x: 240, y: -60 } };
const B: SceneBall = { center: { x: 235, y: 24 }, radius: 15, velocity: { x: -40, y: 130 } };

/** Whether the paths cross says nothing about whether the balls collide. */
export function Crossing(): ReactElement {
  const words = useWords(WORDS).crossing;
  const [u, setU] = useKept('crossing.u', B.velocity);
  const [t, setT] = useKept('crossing.t', 0);
  const pair = { a: A, b: { ...B, velocity: u } };
  const hit = hitOf(pair);
  const pathOfB = { kind: 'segment', start: B.center, end: vec.add(B.center, u) } as const;
  const crosses = sweep({ ...A, radius: 0 }, A.velocity, pathOfB) !== null;
  const reset = (): void => {
    setU(B.velocity);
    setT(0);
  };
  return (
    <Task
      name="crossing"
      text={words.task}
      goals={[
        [words.goals.crossing, hit !== null && crosses],
        [words.goals.apart, hit !== null && !crosses],
      ]}
      onReset={reset}
      scene={sceneOf(pair, VIEW)}
      play={passing}
      onPlay={(share) => setT(Math.min(share, hit?.t ?? 1))}
    >
      <Figure
        view={VIEW}
        label={words.label}
        status={
          (crosses ? words.cross : words.apart) + (hit ? words.hit(shown(hit.t, 2)) : words.miss)
        }
        footer={
          <Controls>
            <Scrubber value={t} onChange={setT} hitAt={hit?.t} />
          </Controls>
        }
      >
        <Meeting pair={pair} hit={hit} />
        <Mover name="a" ball={pair.a} move="𝒗ᴀ" t={t} />
        <Mover name="b" ball={pair.b} move="𝒗ʙ" t={t} />
        <Handle
          name="balls.1.velocity"
          label={words.handle}
          color="purple"
          origin={B.center}
          value={u}
          onChange={setU}
        />
      </Figure>
    </Task>
  );
}
