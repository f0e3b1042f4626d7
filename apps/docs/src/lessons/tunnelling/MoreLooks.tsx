import {
  type CircleShape,
  overlap,
  type Rect,
  type SceneBall,
  sweep,
  type Vec,
  vec,
} from '@carom/core';
import { Ball, Circle, Figure, Label, Line, RadiusHandle } from '@carom/react';
import { Fragment, type ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { jumping } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { Task } from '../../parts/Task.tsx';
import { FrameMarks, WindowMarks } from './FrameMarks.tsx';
import { watch, windowOf } from './frames.ts';
import { WORDS } from './words.ts';

// One unit is one notch of the dial, so that its handle's number is the count of looks.
const VIEW: Rect = { x: -1, y: 0, width: 15, height: 6 };
const BALL: SceneBall = { center: { x: 0.2, y: 1.2 }, radius: 0.4, velocity: { x: 12.6, y: 0 } };
const PEG: CircleShape = { kind: 'circle', center: { x: 8, y: 1.6 }, radius: 0.45 };
const WINDOW = windowOf(BALL, BALL.velocity, PEG);
const TRUE_T = shown(sweep(BALL, BALL.velocity, PEG)?.t ?? null, 2);

const COUNTS = Array.from({ length: 12 }, (_, index) => index + 1);
const onDial = (count: number): Vec => ({ x: count, y: 4.1 });
const [FIRST, LAST] = [onDial(1), onDial(COUNTS.length)];

const sightingOf = (count: number): ReturnType<typeof watch> =>
  watch(BALL, vec.scale(BALL.velocity, 1 / count), PEG, count);
const FEWEST = COUNTS.find((count) => sightingOf(count).caught) ?? Infinity;

/** More tests in a frame improve the odds, and guarantee nothing. */
export function MoreLooks(): ReactElement {
  const words = useWords(WORDS).moreLooks({ trueT: TRUE_T });
  const [count, setCount] = useKept('moreLooks.count', 1);
  const sighting = sightingOf(count);
  const [contact] = overlap({ ...BALL, center: sighting.frames.at(-1) ?? BALL.center }, PEG);
  const t = shown(sighting.frames.length / count, 2);
  return (
    <Task
      name="moreLooks"
      text={words.task}
      goals={[
        [words.catch, sighting.caught],
        [words.lose, !sighting.caught && count > FEWEST],
      ]}
      onReset={() => setCount(1)}

      scene={sceneWith(VIEW, [BALL], PEG)}
      play={jumping(sighting.frames)}
    >
      <Figure
        view={VIEW}
        label={words.label}
        status={contact ? words.caught(count, t, shown(contact.depth, 2)) : words.through(count)}
      >
        <Line points={[BALL.center, vec.add(BALL.center, BALL.velocity)]} dash="dotted" />
        <Circle {...PEG} />
        {WINDOW && <WindowMarks {...WINDOW} />}
        <Ball center={BALL.center} radius={BALL.radius} />
        <FrameMarks ball={BALL} sighting={sighting} />
        <Line points={[FIRST, LAST]} strokeWidth={2} />
        {COUNTS.map((each) => (
          <Fragment key={each}>
            <Line points={[-0.1, 0.1].map((y) => vec.add(onDial(each), { x: 0, y }))} />
            <Label
              at={vec.add(onDial(each), { x: 0, y: -0.4 })}
              toward={{ x: 0, y: -1 }}
              text={`${each}`}
              color={each === count ? 'ink' : 'muted'}
              words
            />
          </Fragment>
        ))}
        <RadiusHandle
          name="looks"
          label={words.handle}
          color="ink"
          shape="dot"
          center={onDial(0)}
          atDeg={0}
          value={count}
          onChange={setCount}
          min={1}
          max={COUNTS.length}
          constrain={(value) => Math.round(value)}
          step={1}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
