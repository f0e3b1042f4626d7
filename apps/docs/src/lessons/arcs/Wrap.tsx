import { arcGeometry, type ArcShape, overlap, type Rect, vec } from '@carom/core';
import { AngleHandle, Arc, Figure, Label, Line, Point } from '@carom/react';
import type { ReactElement } from 'react';
import { useHandleNames } from '../../parts/handle-names.ts';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { shown, shownApart } from '../../parts/numbers.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { Task } from '../../parts/Task.tsx';
import { wrapped } from './degrees.ts';
import { Gap } from './Gap.tsx';
import { WORDS } from './words.ts';

const VIEW: Rect = { x: 0, y: 0, width: 270, height: 170 };
const ARC: ArcShape = {
  kind: 'arc',
  center: { x: 135, y: 88 },
  radius: 62,
  startDeg: 200,
  endDeg: 320,
};
const Q_DEG = 270;
const Q = vec.add(ARC.center, vec.fromDeg(Q_DEG, ARC.radius));
const ZERO = vec.add(ARC.center, vec.fromDeg(0, ARC.radius + 10));

/** The obvious test of angles fails for an arc that passes 0°. */
export function Wrap(): ReactElement {
  const words = useWords(WORDS).wrap;
  const handles = useHandleNames();
  const [arc, setArc] = useKept('wrap.arc', ARC);
  const { center, radius, startDeg, endDeg } = arc;
  const ends = arcGeometry(arc);
  const claimed = startDeg <= Q_DEG && Q_DEG <= endDeg;
  const isOnArc = overlap({ center: Q, radius: 1e-6 }, arc).length > 0;
  const isFooled = isOnArc && !claimed;
  const test = `${shownApart(startDeg, [Q_DEG])}° ≤ ${Q_DEG}° ≤ ${shownApart(endDeg, [Q_DEG])}°`;
  return (
    <Task
      name="wrap"
      text={words.task}
      goals={[
        [words.goals.gap, !isOnArc],
        [words.goals.fooled, isFooled],
      ]}
      onReset={() => setArc(ARC)}
      onShow={() => setArc({ ...ARC, endDeg: 40 })}

      scene={sceneWith(VIEW, [], arc)}
    >
      <Figure
        view={VIEW}
        label={words.label}
        status={
          words.says(test, claimed) + (isFooled ? words.fooled : isOnArc ? words.on : words.off)
        }
      >
        <Gap arc={arc} />
        <Line points={[center, ZERO]} dash="dotted" />
        <Label at={ZERO} toward={{ x: 1, y: 0 }} text="0° = 360°" words />
        <Line points={[ends.start, center, ends.end]} />
        <Arc {...arc} />
        <Point at={Q} color="purple" strokeWidth={3} />
        <Label at={Q} toward={{ x: 0, y: -1 }} text="𝒒" color="purple" />
        {(['start', 'end'] as const).map((name) => (
          <Label
            key={name}
            at={ends[name]}
            toward={vec.sub(ends[name], center)}
            text={`${words[name]} ${shown(arc[`${name}Deg`])}°`}
            color="obstacle"
            words
          />
        ))}
        {(['startDeg', 'endDeg'] as const).map((name) => (
          <AngleHandle
            key={name}
            {...handles[name]}
            {...{ center, radius }}
            value={arc[name]}
            onChange={(deg) => setArc({ ...arc, [name]: deg })}
            constrain={wrapped}
            step={5}
          />
        ))}
      </Figure>
    </Task>
  );
}
