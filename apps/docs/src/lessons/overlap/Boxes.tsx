import { overlap, type Rect, shapeBounds, type Vec } from '@carom/core';
import { Ball, Circle, clampToRect, Figure, Line } from '@carom/react';
import type { ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { cornersOf, sceneWith } from '../../parts/scenes.ts';
import { Task } from '../../parts/Task.tsx';
import { PEG, SUNK, VIEW } from './scenes.ts';
import { WORDS } from './words.ts';

const START: Vec = { x: 60, y: 84 };
const IN_THE_CORNER: Vec = { x: 116, y: 32 };
const ROOM = clampToRect({ x: 26, y: 26, width: 248, height: 108 });

function common(a: Rect, b: Rect): Rect | null {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

/** Boxes can overlap at their corners while the balls do not. */
export function Boxes(): ReactElement {
  const words = useWords(WORDS).boxes;
  const [center, setCenter] = useKept('boxes.center', START);
  const ball = { center, radius: SUNK.radius };
  const [ballBox, pegBox] = [shapeBounds({ kind: 'circle', ...ball }), shapeBounds(PEG)];
  const shared = common(ballBox, pegBox);
  const outcome = overlap(ball, PEG).length > 0 ? 'both' : shared ? 'fooled' : 'apart';
  return (
    <Task
      name="boxes"
      text={words.task}
      goals={[[words.goal, outcome === 'fooled']]}
      onReset={() => setCenter(START)}
      onShow={() => setCenter(IN_THE_CORNER)}
      scene={sceneWith(VIEW, [ball], PEG)}
    >
      <Figure view={VIEW} label={words.label} status={words[outcome]}>
        <Line points={cornersOf(pegBox)} closed color="obstacle" dash="dashed" />
        <Line points={cornersOf(ballBox)} closed color="start" dash="dashed" />
        {shared && <Line points={cornersOf(shared)} closed color="gold" fillOpacity={0.35} />}
        <Circle {...PEG} fillOpacity={0.1} />
        <Ball {...ball} />
        <NamedHandle
          of="ball"
          value={center}
          onChange={setCenter}
          constrain={ROOM}
          grabRadius={ball.radius}
        />
      </Figure>
    </Task>
  );
}
