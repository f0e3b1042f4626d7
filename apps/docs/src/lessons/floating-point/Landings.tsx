import { type Rect, type Vec, vec } from '@carom/core';
import {
  alongSegment,
  Ball,
  Circle,
  Figure,
  Handle,
  Label,
  Line,
  Point,
  snapToGrid,
  type Tone,
  Vector,
} from '@carom/react';
import type { ReactElement } from 'react';
import { useHandleNames } from '../../parts/handle-names.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { sweeping } from '../../parts/motion/players.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { Task } from '../../parts/Task.tsx';
import { BALL, landing, moveFor, PEG, scientific, worstGap } from './scenes.ts';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: -6, width: 300, height: 190 };
const tipFor = (aim: number): Vec => vec.add(BALL.center, moveFor(aim));
const TRACK = [alongSegment(tipFor(-60), tipFor(60)), snapToGrid(2)];
const WORST = worstGap(1);
const onGauge = (gap: number, dy: number = 0): Vec => ({
  x: 150 + (110 * gap) / WORST,
  y: 156 + dy,
});
const toneFor = (gap: number): Tone => (gap < 0 ? 'purple' : gap > 0 ? 'teal' : 'ink');

/** A computed contact falls on either side of the true one. */
export function Landings(): ReactElement {
  const words = useWords(WORDS).landings;
  const handles = useHandleNames();
  const [aims, setAims] = useKept<readonly number[]>('landings.aims', [0]);
  const aim = aims.at(-1) ?? 0;
  const { ball, gap } = landing(aim);
  const size = scientific(Math.abs(gap));
  const status = gap === 0 ? words.exact : gap < 0 ? words.sunk(size) : words.clear(size);
  return (
    <Task
      name="landings"
      text={words.task}
      goals={[
        [words.inside, gap < 0],
        [words.short, gap > 0],
      ]}
      onReset={() => setAims([0])}
      scene={sceneWith(VIEW, [{ ...BALL, velocity: moveFor(aim) }], PEG)}
      play={sweeping}
    >
      <Figure view={VIEW} label={words.label} status={status}>
        <Circle {...PEG} />
        <Ball {...BALL} />
        <Vector from={BALL.center} to={tipFor(aim)} />
        <Ball {...ball} variant="ghost" />
        <Line points={[onGauge(-1.1 * WORST), onGauge(1.1 * WORST)]} />
        <Line points={[onGauge(0, -8), onGauge(0, 8)]} color="obstacle" strokeWidth={2} />
        <Label at={onGauge(0, 8)} toward={{ x: 0, y: 1 }} text="0" color="obstacle" words />
        {words.sides.map((text, index) => {
          const end = (2 * index - 1) * WORST;
          return (
            <Label
              key={text}
              at={onGauge(0.8 * end, 8)}
              toward={{ x: 0, y: 1 }}
              text={text}
              color={toneFor(end)}
              words
            />
          );
        })}
        {aims.map((each) => {
          const old = landing(each);
          return [old.ball.center, onGauge(old.gap)].map((at, index) => (
            <Point key={`${each} ${index}`} at={at} color={toneFor(old.gap)} strokeWidth={0} />
          ));
        })}
        <Vector from={onGauge(gap, -22)} to={onGauge(gap, -4)} color={toneFor(gap)} />
        <Handle
          {...handles.move}
          origin={BALL.center}
          value={moveFor(aim)}
          onChange={({ y }) => setAims([...aims.filter((each) => each !== y), y])}
          constrain={TRACK}
          step={2}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
