import { arcGeometry, type ArcShape, type Rect, type SceneBall, sweep, vec } from '@carom/core';
import {
  AngleHandle,
  Arc,
  Construction,
  Contact,
  Figure,
  Label,
  Line,
  Point,
  Vector,
} from '@carom/react';
import { ORIGIN, pair as coordinates } from '../../parts/graph-paper.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { bouncing } from '../../parts/motion/players.ts';
import { Move } from '../../parts/Move.tsx';
import { shown } from '../../parts/numbers.ts';
import {
  type Dragged,
  exercisesOf,
  type Posed,
  type Vary,
} from '../../parts/practice/exercises.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { pointOf } from '../../parts/steps.ts';
import { wrapped } from './degrees.ts';
import { EndNames } from './EndNames.tsx';
import { Gap } from './Gap.tsx';
import { spanStepAt } from './scenes.ts';
import { WORDS } from './words.ts';
import type { Words } from './words/en.ts';

const VIEW: Rect = { x: -170, y: -82, width: 340, height: 164 };

function span(texts: Words['exercises'], vary: Vary): Posed {
  const arc: ArcShape = {
    kind: 'arc',
    center: ORIGIN,
    radius: 65,
    startDeg: vary(300, 250, 270, 285, 315, 330),
    endDeg: vary(45, 25, 60, 80, 100),
  };
  const { startDeg, endDeg } = arc;
  const { start, end, spanDeg } = arcGeometry(arc);
  const words = texts.span({ startDeg, endDeg, toFullTurn: 360 - startDeg, spanDeg });
  return {
    kind: 'number',
    question: words.question,
    unit: '°',
    answer: spanDeg,
    tolerance: 0.5,
    mistakes: [
      { value: endDeg - startDeg, hint: words.negative },
      { value: startDeg - endDeg, hint: words.gap },
      { value: startDeg + endDeg, hint: words.sum },
    ],
    hint: words.hint,
    explanation: words.explanation,
    scene: sceneWith(undefined, [], arc),
    figure: ({ revealed }) => (
      <Figure view={VIEW}>
        <Gap arc={arc} />
        <Arc {...arc} {...(!revealed && { color: 'muted', strokeWidth: 1, dash: 'dashed' })} />
        <Line points={[ORIGIN, vec.fromDeg(0, arc.radius)]} dash="dotted" />
        <Label at={vec.fromDeg(0, arc.radius)} toward={{ x: 1, y: 0 }} text="0°" words />
        <Line points={[start, ORIGIN, end]} />
        <Point at={start} color="obstacle" />
        <Point at={end} color="obstacle" />
        <EndNames arc={arc} />
      </Figure>
    ),
  };
}

function side(texts: Words['exercises'], vary: Vary): Posed {
  const [A, B] = [
    { x: -33, y: 56 },
    { x: 63, y: -16 },
  ];
  const arc: ArcShape = {
    kind: 'arc',
    center: ORIGIN,
    radius: vec.length(A),
    startDeg: vec.toDeg(A),
    endDeg: vec.toDeg(B),
  };
  const step = spanStepAt(
    arc,
    vec.toDeg(
      vary(
        { x: 60, y: 25 },
        { x: 63, y: 16 },
        { x: 56, y: 33 },
        { x: 52, y: 39 },
        { x: 39, y: 52 },
        { x: 25, y: 60 },
        { x: 16, y: 63 },
      ),
    ),
  );
  const q = pointOf(step, 'contact');
  const answer = step.values.side ?? NaN;
  const [chord, toQ] = [vec.sub(B, A), vec.sub(q, A)];
  const nc = coordinates(vec.unit(vec.leftNormal(chord)));
  const product = `${coordinates(toQ)} · ${nc} = ${shown(answer)}`;
  const words = texts.side({
    A: coordinates(A),
    B: coordinates(B),
    chord: shown(vec.length(chord)),
    q: coordinates(q),
    nc,
    product,
  });
  return {
    kind: 'number',
    question: words.question,
    label: '(𝒒 − 𝑨) · 𝒌 =',
    unit: 'px',
    answer,
    mistakes: [
      { value: -answer, hint: words.right },
      { value: answer * vec.length(chord), hint: words.long },
      { value: vec.dot(toQ, vec.unit(chord)), hint: words.along },
      { value: vec.dot(q, vec.unit(vec.leftNormal(chord))), hint: words.centre },
    ],
    hint: words.hint,
    explanation: words.explanation,
    scene: sceneWith(undefined, [], arc),
    figure: ({ revealed }) => (
      <Figure view={VIEW}>
        <Gap arc={arc} />
        <Arc {...arc} />
        <Line points={[A, B]} color="gold" strokeWidth={1.5} />
        {revealed && <Construction steps={step} filter={({ term }) => term === 'chordNormal'} />}
        {revealed && <Vector from={A} to={q} color="purple" />}
        <EndNames arc={arc} />
        <Point at={q} color="purple" />
        <Label at={q} toward={q} text="𝒒" color="purple" />
      </Figure>
    ),
  };
}

function shield(texts: Words['exercises']): Dragged<number> {
  const ball: SceneBall = { center: { x: 32, y: 40 }, radius: 22, velocity: { x: 236, y: 0 } };
  const ring = { center: { x: 180, y: 80 }, radius: 45 };
  const HALF_SPAN = 12;
  const arcAt = (deg: number): ArcShape => ({
    kind: 'arc',
    ...ring,
    startDeg: deg - HALF_SPAN,
    endDeg: deg + HALF_SPAN,
  });
  const words = texts.shield;
  return {
    kind: 'drag',
    question: words.question,
    defaultValue: 60,
    answer: 217,
    judge: (deg) => {
      const hit = sweep(ball, ball.velocity, arcAt(deg));
      if (!hit) return words.miss;
      return hit.contacts.some(({ feature }) => feature === 'outer') || words.end;
    },
    explanation: words.explanation,
    scene: (deg) => sceneWith(undefined, [ball], arcAt(deg)),
    play: bouncing,
    figure: ({ value, onChange, revealed }) => {
      const arc = arcAt(value);
      return (
        <Figure view={{ x: 0, y: 0, width: 300, height: 136 }}>
          <Gap arc={arc} />
          <Arc {...arc} />
          <Point at={ring.center} color="obstacle" label="𝒄" />
          <Move ball={ball} />
          {revealed && <Contact hit={sweep(ball, ball.velocity, arc)} radius={ball.radius} />}
          <AngleHandle
            name="angle"
            label={words.handle}
            color="obstacle"
            center={ring.center}
            radius={ring.radius - 9}
            value={value}
            onChange={onChange}
            constrain={wrapped}
            step={5}
          />
          <Moving />
        </Figure>
      );
    },
  };
}

export const EXERCISES = exercisesOf('arcs', WORDS, { span, side, shield });
