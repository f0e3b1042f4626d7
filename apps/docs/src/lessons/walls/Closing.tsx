import { explainSweep, type Rect, vec } from '@carom/core';
import {
  Ball,
  Construction,
  Contact,
  Figure,
  Handle,
  Line,
  Point,
  Segment,
  Vector,
} from '@carom/react';
import type { ReactElement } from 'react';
import { useHandleNames } from '../../parts/handle-names.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { sweeping } from '../../parts/motion/players.ts';
import { shown, shownApart } from '../../parts/numbers.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { stepOf } from '../../parts/steps.ts';
import { Task } from '../../parts/Task.tsx';
import { FALL, FALLING, FLOOR, WORKED } from './scenes.ts';
import { snapToLine } from './snap-to-line.ts';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: -10, width: 300, height: 185 };
const { center, radius, velocity: FIRST_MOVE } = FALLING;
const FIRST_TIP = vec.add(center, FIRST_MOVE);
const FIRST_CLOSING = stepOf(FALL, 'wall').values.closing;
const FORWARD = vec.sub(FLOOR.end, FLOOR.start);
const SNAPS = [snapToLine(FIRST_TIP, FORWARD), snapToLine(center, FORWARD)];
const ELSEWHERE = 40;
const ROUNDING = 1e-6;

/** Only the part of the move that points at the wall decides the time. */
export function Closing(): ReactElement {
  const words = useWords(WORDS).closing({ t: WORKED.t });
  const handles = useHandleNames();
  const [move, setMove] = useKept('closing.move', FIRST_MOVE);
  const working = explainSweep(FALLING, move, FLOOR);
  const wall = stepOf(working, 'wall');
  const { closing } = wall.values;
  const tip = vec.add(center, move);
  const isParallel = Math.abs(closing) < ROUNDING;
  const isSame =
    Math.abs(closing - FIRST_CLOSING) < ROUNDING && vec.distance(tip, FIRST_TIP) > ELSEWHERE;
  const level = (through: typeof tip): ReactElement => (
    <Line
      points={[vec.sub(through, FORWARD), vec.add(through, FORWARD)]}
      color="gold"
      dash="dotted"
    />
  );

  function status(): string {
    if (working.hit) return words.hit(shownApart(closing, [0]), shown(working.hit.t, 2));
    if (isParallel) return words.parallel;
    return closing > 0
      ? words.short(shownApart(closing, [0]))
      : words.away(shownApart(closing, [0]));
  }

  return (
    <Task
      name="closing"
      text={words.task}
      goals={[
        [words.goals.same, isSame],
        [words.goals.zero, isParallel],
      ]}
      onReset={() => setMove(FIRST_MOVE)}
      onShow={() => setMove(vec.addScaled(FIRST_MOVE, vec.unit(FORWARD), -2 * ELSEWHERE))}
      scene={sceneWith(VIEW, [{ ...FALLING, velocity: move }], FLOOR)}
      play={sweeping}
    >
      <Figure view={VIEW} label={words.label} status={status()}>
        {level(center)}
        {isSame && level(tip)}
        <Segment {...FLOOR} />
        <Ball center={center} radius={radius} />
        <Vector from={center} to={tip} label="𝒗" />
        <Contact hit={working.hit} radius={radius} normals={false} />
        <Construction
          steps={wall}
          filter={({ term }) => term === 'height' || (term === 'closing' && !isParallel)}
        />
        <Point at={center} color="start" />
        <Handle
          {...handles.move}
          origin={center}
          value={move}
          onChange={setMove}
          constrain={SNAPS}
          step={4}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
