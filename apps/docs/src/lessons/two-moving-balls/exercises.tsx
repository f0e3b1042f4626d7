import { type Rect, sweep, type Vec, vec } from '@carom/core';
import {
  type DragExerciseProps,
  type ExerciseProps,
  Figure,
  Handle,
  snapToGrid,
  Vector,
} from '@carom/react';
import { exercisesOf } from '../../parts/exercises.ts';
import { shown } from '../../parts/numbers.ts';
import { Opens } from '../../parts/Opens.ts';
import { stepOf } from '../../parts/steps.ts';
import { Meeting, Mover } from './PairMarks.tsx';
import { asPeg, hitOf, type Pair, seenFromB } from './scenes.ts';
import { WORDS } from './words.ts';
import type { Words } from './words/en.ts';

const STRIP: Rect = { x: 0, y: 10, width: 300, height: 80 };

function chase(texts: Words['exercises']): ExerciseProps {
  const a = { center: { x: 30, y: 60 }, radius: 14, velocity: { x: 170, y: 0 } };
  const b = { center: { x: 140, y: 42 }, radius: 16, velocity: { x: 110, y: 0 } };
  const working = seenFromB({ a, b });
  const { t, v: w } = stepOf(working, 'range').values;
  const words = texts.chase({
    speedA: a.velocity.x,
    speedB: b.velocity.x,
    w: shown(w),
    t: shown(t, 2),
  });
  return {
    kind: 'predict',
    question: words.question,
    choices: (['now', 'later', 'never'] as const).map((value) => ({
      value,
      label: words.labels[value],
      hint: words.hints[value],
    })),
    answer: working.hit ? 'now' : working.candidates[0]?.reason === 'beyond' ? 'later' : 'never',
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={STRIP}>
        <Opens scene={{ version: 1, balls: [a, b], obstacles: [] }} />
        <Mover name="a" ball={a} move="v" t={Number(revealed)} />
        <Mover name="b" ball={b} move="u" t={Number(revealed)} />
      </Figure>
    ),
  };
}

function headOn(texts: Words['exercises']): ExerciseProps {
  const a = { center: { x: 45, y: 50 }, radius: 12, velocity: { x: 120, y: 0 } };
  const b = { center: { x: 255, y: 50 }, radius: 18, velocity: { x: -80, y: 0 } };
  const hit = hitOf({ a, b });
  const { along, v: w } = stepOf(seenFromB({ a, b }), 'range').values;
  const t = hit?.t ?? NaN;
  const [gap, speedA, speedB] = [t * w, vec.length(a.velocity), vec.length(b.velocity)];
  const ratio = `t = ${shown(gap)} / ${shown(w)} = ${shown(t, 2)}`;
  const words = texts.headOn({
    aRadius: a.radius,
    bRadius: b.radius,
    along: shown(along),
    speedA,
    speedB,
    gap: shown(gap),
    w: shown(w),
    ratio,
  });
  return {
    kind: 'number',
    question: words.question,
    label: 't =',
    answer: t,
    mistakes: [
      { value: gap / speedA, hint: words.waits },
      { value: gap / (speedA - speedB), hint: words.sign },
      { value: along / w, hint: words.centres },
    ],
    hint: words.hint,
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={STRIP}>
        <Opens scene={{ version: 1, balls: [a, b], obstacles: [] }} />
        {revealed && <Meeting pair={{ a, b }} hit={hit} />}
        <Mover name="a" ball={a} move="v" />
        <Mover name="b" ball={b} move="u" />
      </Figure>
    ),
  };
}

function intercept(texts: Words['exercises']): DragExerciseProps<Vec> {
  const a = { center: { x: 30, y: 130 }, radius: 10 };
  const b = { center: { x: 150, y: 24 }, radius: 12, velocity: { x: 120, y: 30 } };
  const pairWith = (velocity: Vec): Pair => ({ a: { ...a, velocity }, b });
  const words = texts.intercept;
  return {
    kind: 'drag',
    question: words.question,
    defaultValue: { x: 100, y: -20 },
    answer: { x: 230, y: -80 },
    judge: (v) => {
      if (hitOf(pairWith(v))) return true;
      if (seenFromB(pairWith(v)).candidates[0]?.reason === 'beyond') return words.short;
      return sweep(a, v, asPeg(b)) ? words.stale : words.wide;
    },
    explanation: words.explanation,
    figure: ({ value, onChange, revealed }) => {
      const pair = pairWith(value);
      return (
        <Figure view={{ x: 0, y: 0, width: 300, height: 150 }}>
          <Opens scene={{ version: 1, balls: [pair.a, b], obstacles: [] }} />
          {revealed && <Meeting pair={pair} hit={hitOf(pair)} />}
          {revealed && (
            <Vector
              from={a.center}
              to={vec.add(a.center, vec.sub(value, b.velocity))}
              dash="dashed"
              label="w"
            />
          )}
          <Mover name="a" ball={pair.a} move="v" />
          <Mover name="b" ball={b} move="u" />
          <Handle
            name="balls.0.velocity"
            label={words.handle}
            color="start"
            origin={a.center}
            value={value}
            onChange={onChange}
            constrain={snapToGrid(2)}
            step={4}
          />
        </Figure>
      );
    },
  };
}

export const EXERCISES = exercisesOf('two-moving-balls', WORDS, { chase, headOn, intercept });
