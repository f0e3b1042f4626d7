import { type Rect, sweep, type Vec, vec } from '@carom/core';
import { Figure, Handle, snapToGrid, Vector } from '@carom/react';
import { Moving } from '../../parts/motion/Moving.tsx';
import { sweeping } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import {
  type Dragged,
  exercisesOf,
  type Posed,
  type Vary,
} from '../../parts/practice/exercises.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { stepOf } from '../../parts/steps.ts';
import { Meeting, Mover } from './PairMarks.tsx';
import { asPeg, hitOf, type Pair, seenFromB } from './scenes.ts';
import { WORDS } from './words.ts';
import type { Words } from './words/en.ts';

const STRIP: Rect = { x: 0, y: 10, width: 300, height: 80 };

function chase(texts: Words['exercises']): Posed {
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
    scene: sceneWith(undefined, [a, b]),
    play: sweeping,
    figure: ({ revealed }) => (
      <Figure view={STRIP}>
        <Mover name="a" ball={a} move="𝒗ᴀ" t={Number(revealed)} />
        <Mover name="b" ball={b} move="𝒗ʙ" t={Number(revealed)} />
        <Moving />
      </Figure>
    ),
  };
}

function headOn(texts: Words['exercises'], vary: Vary): Posed {
  const a = {
    center: { x: 45, y: 50 },
    radius: 12,
    velocity: { x: vary(120, 100, 140, 150), y: 0 },
  };
  const b = {
    center: { x: vary(255, 225, 205), y: 50 },
    radius: 18,
    velocity: { x: -vary(80, 50, 60, 90), y: 0 },
  };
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
    scene: sceneWith(undefined, [a, b]),
    play: sweeping,
    figure: ({ revealed }) => (
      <Figure view={STRIP}>
        {revealed && <Meeting pair={{ a, b }} hit={hit} />}
        <Mover name="a" ball={a} move="𝒗ᴀ" />
        <Mover name="b" ball={b} move="𝒗ʙ" />
        <Moving />
      </Figure>
    ),
  };
}

function intercept(texts: Words['exercises']): Dragged<Vec> {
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
      if (sweep(a, v, asPeg(b))) return words.stale;
      const isNearing = vec.dot(vec.sub(v, b.velocity), vec.sub(b.center, a.center)) > 0;
      return isNearing ? words.wide : words.away;
    },
    explanation: words.explanation,
    scene: (velocity) => sceneWith(undefined, [{ ...a, velocity }, b]),
    play: sweeping,
    figure: ({ value, onChange, revealed }) => {
      const pair = pairWith(value);
      return (
        <Figure view={{ x: 0, y: 0, width: 300, height: 150 }}>
          {revealed && <Meeting pair={pair} hit={hitOf(pair)} />}
          {revealed && (
            <Vector
              from={a.center}
              to={vec.add(a.center, vec.sub(value, b.velocity))}
              dash="dashed"
              label="𝒘"
            />
          )}
          <Mover name="a" ball={pair.a} move="𝒗ᴀ" />
          <Mover name="b" ball={b} move="𝒗ʙ" />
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
          <Moving />
        </Figure>
      );
    },
  };
}

export const EXERCISES = exercisesOf('two-moving-balls', WORDS, { chase, headOn, intercept });
