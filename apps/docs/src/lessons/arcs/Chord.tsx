import { arcGeometry, type ArcShape, type Rect, vec } from '@carom/core';
import {
  AngleHandle,
  Arc,
  Construction,
  Figure,
  Label,
  Line,
  useWords as useKitWords,
  Vector,
} from '@carom/react';
import type { ReactElement } from 'react';
import { useHandleNames } from '../../parts/handle-names.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { shownApart } from '../../parts/numbers.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { pointOf } from '../../parts/steps.ts';
import { Task } from '../../parts/Task.tsx';
import { wrapped } from './degrees.ts';
import { EndNames } from './EndNames.tsx';
import { Gap } from './Gap.tsx';
import { spanStepAt } from './scenes.ts';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 0, width: 270, height: 170 };
const ARC: ArcShape = {
  kind: 'arc',
  center: { x: 135, y: 85 },
  radius: 62,
  startDeg: 150,
  endDeg: 365,
};
const FIRST_DEG = 235;
const SNAP_DEG = 4;

/** The side of the chord tells the arc from its gap. */
export function Chord(): ReactElement {
  const words = useWords(WORDS).chord;
  const kitWords = useKitWords();
  const handles = useHandleNames();
  const [arc, setArc] = useKept('chord.arc', ARC);
  const [deg, setDeg] = useKept('chord.deg', FIRST_DEG);
  const { center, radius, startDeg, endDeg } = arc;
  const { start, end } = arcGeometry(arc);
  const span = spanStepAt(arc, deg);
  const q = pointOf(span, 'contact');
  const side = span.values.side ?? 0;
  const sign = Math.abs(side) < 1e-9 ? 'zero' : side > 0 ? 'positive' : 'negative';

  const toEnds = (wanted: number, dragged: boolean): number => {
    const turned = wrapped(wanted);
    const near = [startDeg, endDeg % 360].find(
      (at) => dragged && Math.abs(at - turned) <= SNAP_DEG,
    );
    return near ?? turned;
  };
  const beyond = vec.scale(vec.unit(vec.sub(end, start)), VIEW.width);
  const foot = vec.addScaled(q, vec.leftNormal(vec.unit(beyond)), -side);
  const reset = (): void => {
    setArc(ARC);
    setDeg(FIRST_DEG);
  };
  return (
    <Task
      name="chord"
      text={words.task}
      goals={[
        [words.goals.negative, sign === 'negative'],
        [words.goals.zero, sign === 'zero'],
      ]}
      onReset={reset}
      scene={sceneWith(VIEW, [], arc)}
    >
      <Figure
        view={VIEW}
        label={words.label}
        status={words.status(shownApart(side, [0]), words[sign])}
      >
        <Gap arc={arc} />
        <Line points={[vec.sub(start, beyond), vec.add(end, beyond)]} color="gold" dash="dotted" />
        <Arc {...arc} />
        <Construction
          steps={span}
          words={kitWords}
          filter={({ term }) => term === 'chord' || term === 'chordNormal'}
        />
        <Line points={[q, foot]} color="ink" dash="dashed" />
        <Label at={vec.lerp(q, foot, 0.5)} toward={beyond} text={shownApart(side, [0])} words />
        <Vector from={start} to={q} color="purple" />
        <EndNames arc={arc} />
        <Label at={q} toward={vec.sub(q, center)} text="𝒒" color="purple" />
        <AngleHandle
          name="contact"
          label={words.handle}
          color="purple"
          shape="dot"
          {...{ center, radius }}
          value={deg}
          onChange={setDeg}
          constrain={toEnds}
          step={5}
        />
        <AngleHandle
          {...handles.startDeg}
          {...{ center, radius }}
          min={100}
          max={260}
          step={5}
          value={startDeg}
          onChange={(next) => setArc({ ...arc, startDeg: next })}
        />
        <AngleHandle
          {...handles.endDeg}
          {...{ center, radius }}
          min={280}
          max={440}
          step={5}
          value={endDeg}
          onChange={(next) => setArc({ ...arc, endDeg: next })}
        />
      </Figure>
    </Task>
  );
}
