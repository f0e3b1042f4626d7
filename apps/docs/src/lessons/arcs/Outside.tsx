import { explainSweep, vec } from '@carom/core';
import { Arc, Ball, Circle, Figure, Handle, Label, Line, Point, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { useHandleNames } from '../../parts/handle-names.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { sweeping } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { Task } from '../../parts/Task.tsx';
import { Gap } from './Gap.tsx';
import { BALL, DOME, VIEW } from './scenes.ts';
import { WORDS } from './words.ts';

const REACH = DOME.radius + BALL.radius;

/** From outside a ring is a peg, but the contact may fall in the arc's gap. */
export function Outside(): ReactElement {
  const words = useWords(WORDS).outside;
  const handles = useHandleNames();
  const [move, setMove] = useKept('outside.move', BALL.velocity);
  const [outer] = explainSweep(BALL, move, DOME).candidates;
  const isReal = outer?.verdict !== 'rejected';
  const place = isReal || outer.reason === 'off-shape' ? outer?.place : null;
  const { center } = DOME;
  const rim = vec.fromDeg(-20);
  return (
    <Task
      name="outside"
      text={words.task}
      goals={[
        [words.goals.air, Boolean(place) && !isReal],
        [words.goals.miss, !place],
      ]}
      onReset={() => setMove(BALL.velocity)}
      scene={sceneWith(VIEW, [{ ...BALL, velocity: move }], DOME)}
      play={sweeping}
    >
      <Figure
        view={VIEW}
        label={words.label}
        status={place ? words[isReal ? 'wall' : 'air'](shown(place.t, 2)) : words.miss}
      >
        <Circle center={center} radius={REACH} strokeWidth={1} dash="dotted" fillOpacity={0} />
        <Label at={vec.addScaled(center, rim, REACH)} toward={rim} text="R + r" color="obstacle" />
        <Gap arc={DOME} />
        <Arc {...DOME} />
        <Ball center={BALL.center} radius={BALL.radius} />
        <Vector from={BALL.center} to={vec.add(BALL.center, move)} />
        {place && (
          <>
            <Ball center={place.center} radius={BALL.radius} variant="ghost" />
            <Line points={[center, place.center]} color="purple" strokeWidth={1.5} />
            <Point at={place.center} />
            <Label
              at={vec.addScaled(place.center, place.normal, BALL.radius)}
              toward={place.normal}
              text="𝒑₃"
            />
            <Point at={place.point} color="purple" symbol={isReal ? 'dot' : 'cross'} />
            <Label
              at={place.point}
              toward={vec.rotate(place.normal, 135)}
              text="𝒒"
              color="purple"
            />
          </>
        )}
        <Point at={center} color="obstacle" />
        <Label at={center} toward={{ x: 1, y: 0 }} text="𝒄" color="obstacle" />
        <Handle {...handles.move} origin={BALL.center} value={move} onChange={setMove} step={4} />
        <Moving />
      </Figure>
    </Task>
  );
}
