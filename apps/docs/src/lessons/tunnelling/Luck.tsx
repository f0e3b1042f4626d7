import { vec } from '@carom/core';
import { alongSegment, Ball, Circle, Figure, Label, Line, snapToGrid, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { jumping } from '../../parts/motion/players.ts';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { sceneWith } from '../../parts/scenes.ts';
import { Task } from '../../parts/Task.tsx';
import { useVisits } from '../../parts/use-visits.ts';
import { FrameMarks, WindowMarks } from './FrameMarks.tsx';
import { framesIn, type Sighting, watch, windowOf } from './frames.ts';
import { BALL, FAST, PEG, VIEW, WORKED } from './scenes.ts';
import { WORDS } from './words.ts';

const END = vec.add(BALL.center, FAST);
const TRACK = [snapToGrid(2), alongSegment(BALL.center, END)];
const WINDOW = windowOf(BALL, FAST, PEG);
const STRIP_Y = 72;

function sightingFrom(x: number): Sighting {
  const ball = { ...BALL, center: { x, y: BALL.center.y } };
  return watch(ball, FAST, PEG, framesIn(VIEW.width - BALL.radius - x, FAST));
}

const STARTS = Array.from({ length: FAST.x + 1 }, (_, index) => BALL.center.x + index);
const UNSEEN = STARTS.filter((x) => !sightingFrom(x).caught);
const [FIRST_UNSEEN, LAST_UNSEEN] = [Math.min(...UNSEEN), Math.max(...UNSEEN)];

/** A fast ball is caught only if some frame happens to land in the window. */
export function Luck(): ReactElement {
  const words = useWords(WORDS).luck({ fast: WORKED.fast });
  const { at, visited, go, reset } = useVisits('luck', BALL.center);
  const ball = { ...BALL, center: at };
  const sighting = sightingFrom(at.x);
  const furthest = Math.max(...visited.map(({ x }) => x));
  const strip = (from: number, to: number, isCaught: boolean): ReactElement | null =>
    furthest < from ? null : (
      <Line
        points={[
          { x: from, y: STRIP_Y },
          { x: Math.min(to, furthest), y: STRIP_Y },
        ]}
        color={isCaught ? 'purple' : 'muted'}
        strokeWidth={isCaught ? 5 : 1.5}
      />
    );
  const under = (x: number, text: string | undefined, color: string): ReactElement => (
    <Label
      at={{ x, y: STRIP_Y + 2 }}
      toward={{ x: 0, y: 1 }}
      text={text ?? ''}
      color={color}
      words
    />
  );
  return (
    <Task
      name="luck"
      text={words.task}
      goals={[
        [words.through, !sighting.caught],
        [words.again, at.x > LAST_UNSEEN],
      ]}
      onReset={reset}
      scene={sceneWith(VIEW, [{ ...ball, velocity: FAST }], PEG)}
      play={jumping(sighting.frames)}
    >
      <Figure
        view={VIEW}
        label={words.label}
        status={sighting.caught ? words.inside(sighting.frames.length) : words.over}
      >
        <Line points={[BALL.center, END]} dash="dotted" />
        {strip(BALL.center.x, FIRST_UNSEEN, true)}
        {strip(FIRST_UNSEEN, LAST_UNSEEN, false)}
        {strip(LAST_UNSEEN, END.x, true)}
        {furthest > BALL.center.x && under(BALL.center.x + 8, words.strip[0], 'purple')}
        {furthest >= FIRST_UNSEEN &&
          under((FIRST_UNSEEN + LAST_UNSEEN) / 2, words.strip[1], 'muted')}
        <Circle {...PEG} fillOpacity={0.08} />
        {WINDOW && <WindowMarks {...WINDOW} />}
        <Ball {...ball} />
        <FrameMarks ball={ball} sighting={sighting} />
        <Vector from={at} to={vec.add(at, FAST)} label="𝒗" />
        <NamedHandle
          of="ball"
          value={at}
          onChange={go}
          constrain={TRACK}
          grabRadius={BALL.radius}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
