import { type Vec, vec } from '@carom/core';
import { Ball, Circle, Figure, Label, Line, Point, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { factor, onPaper, ORIGIN, pair, sceneOfMove } from '../../parts/graph-paper.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { passing } from '../../parts/motion/players.ts';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { shown } from '../../parts/numbers.ts';
import { Task } from '../../parts/Task.tsx';
import { useVisits } from '../../parts/use-visits.ts';
import { VIEW } from './scenes.ts';
import { WORDS } from './words.ts';

const V: Vec = { x: 4, y: -2 };
const ACROSS = vec.leftNormal(V);
const FENCE = [vec.scale(ACROSS, -5), vec.scale(ACROSS, 5)];
const AHEAD = [...FENCE, ...FENCE.map((end) => vec.addScaled(end, V, 6)).reverse()];

/** The sign of the dot product splits the plane into ahead and behind. */
export function AheadOrBehind(): ReactElement {
  const words = useWords(WORDS).aheadOrBehind;
  const { at, visited, go, visitAll, reset } = useVisits('aheadOrBehind', { x: 6, y: 2 });
  const dot = vec.dot(at, V);
  const zeros = visited.filter((place) => vec.dot(place, V) === 0 && vec.length(place) > 0);
  const isFound = zeros.length >= 2;
  const sum = `𝒅 · 𝒗 = ${factor(at.x)} × ${factor(V.x)} + ${factor(at.y)} × ${factor(V.y)} = ${shown(dot)}`;
  const meaning = dot > 0 ? words.ahead : dot < 0 ? words.behind : words.level;
  return (
    <Task
      name="aheadOrBehind"
      text={words.task}
      goals={[
        [words.negative, dot < 0],
        [words.zero, isFound],
      ]}
      onReset={reset}
      scene={{ ...sceneOfMove(VIEW, V), obstacles: [{ kind: 'circle', center: at, radius: 0.6 }] }}
      onShow={() =>
        visitAll([
          { x: -1, y: -2 },
          { x: 2, y: 4 },
        ])
      }
      play={passing}
    >
      <Figure view={VIEW} grid={1} label={words.label} status={words.status(sum, meaning)}>
        {isFound && (
          <>
            <Line points={AHEAD} closed color="teal" strokeWidth={0} fillOpacity={0.08} />
            <Line points={FENCE} color="purple" dash="dashed" />
            <Label at={{ x: 8, y: -3 }} text={words.sides.ahead} color="teal" words />
            <Label at={{ x: -6, y: 4 }} text={words.sides.behind} color="muted" words />
          </>
        )}
        {visited.map((place) => {
          const sign = Math.sign(vec.dot(place, V));
          if (sign === 0) return <Point key={pair(place)} at={place} color="purple" />;
          return (
            <Point
              key={pair(place)}
              at={place}
              symbol={sign > 0 ? 'plus' : 'ring'}
              color={sign > 0 ? 'teal' : 'muted'}
            />
          );
        })}
        <Circle center={at} radius={0.6} fillOpacity={0.12} />
        <Ball center={ORIGIN} radius={0.6} />
        <Vector from={ORIGIN} to={at} color="obstacle" strokeWidth={1.5} label="𝒅" />
        <Vector from={ORIGIN} to={V} label="𝒗" />
        <NamedHandle
          of="peg"
          shape="ring"
          value={at}
          onChange={go}
          constrain={onPaper(VIEW)}
          grabRadius={0.6}
          step={1}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
