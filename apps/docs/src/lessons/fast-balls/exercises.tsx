import {
  type CircleShape,
  explainSweep,
  type Rect,
  type SceneBall,
  sweep,
  type Vec,
  vec,
} from '@carom/core';
import {
  Circle,
  Construction,
  Contact,
  Figure,
  Label,
  Line,
  Point,
  snapToGrid,
  SweptBand,
} from '@carom/react';
import { Moving } from '../../parts/motion/Moving.tsx';
import { sweeping } from '../../parts/motion/players.ts';
import { Move } from '../../parts/Move.tsx';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { shown, shownApart } from '../../parts/numbers.ts';
import { choicesOf } from '../../parts/practice/choices.ts';
import {
  type Dragged,
  exercisesOf,
  type Posed,
  type Vary,
} from '../../parts/practice/exercises.ts';
import { ballAt, pegAt, sceneWith } from '../../parts/scenes.ts';
import { stepOf } from '../../parts/steps.ts';
import { WORDS } from './words.ts';
import type { Words } from './words/en.ts';

const VIEW: Rect = { x: 0, y: 0, width: 300, height: 130 };

function gap(texts: Words['exercises']): Posed {
  const ball: SceneBall = { center: { x: 34, y: 100 }, radius: 14, velocity: { x: 240, y: -70 } };
  const peg: CircleShape = { kind: 'circle', center: { x: 178.9, y: 96.3 }, radius: 21 };
  const step = stepOf(explainSweep(ball, ball.velocity, peg), 'compare');
  const [vn, reach] = [shown(step.values.vn), shown(step.values.reach)];
  const words = texts.gap({ ballRadius: ball.radius, pegRadius: peg.radius, h: vn, reach });
  return {
    kind: 'predict',
    question: words.question,
    choices: choicesOf(words.choices),
    answer: step.reason === 'wide' ? 'misses' : step.reason === 'graze' ? 'grazes' : 'hits',
    explanation: words.explanation,
    scene: sceneWith(undefined, [ball], peg),
    play: sweeping,
    figure: ({ revealed }) => (
      <Figure view={{ ...VIEW, height: 140 }}>
        {revealed && <SweptBand {...ball} motion={ball.velocity} />}
        <Circle {...peg} fillOpacity={0.08} />
        <Move ball={ball} />
        {revealed && <Construction steps={step} />}
        <Moving />
      </Figure>
    ),
  };
}

function time(texts: Words['exercises'], vary: Vary): Posed {
  const ball = ballAt(50, 48, vary(200, 160, 220), 0, 14);
  const [aside, radius] = vary<[number, number]>(
    [24, 26],
    [18, 16],
    [24, 16],
    [21, 21],
    [28, 21],
    [32, 26],
  );
  const peg = pegAt(vary(170, 150, 190, 200), 48 + aside, radius);
  const working = explainSweep(ball, ball.velocity, peg);
  const { along, v } = stepOf(working, 'range').values;
  const { reach, vn, moveBack } = stepOf(working, 'triangle').values;
  const [t, back] = [working.hit?.t ?? NaN, moveBack ?? NaN];
  const root = `moveBack = √(${shown(reach)}² − ${shown(vn)}²) = ${shown(back)}`;
  const ratio = `t = (${shown(along)} − ${shown(back)}) / ${shown(v)} = ${shown(t, 2)}`;
  const words = texts.time({
    v: shown(v),
    along: shown(along),
    h: shown(vn),
    reach: shown(reach),
    root,
    ratio,
  });
  const p2 = vec.addScaled(ball.center, ball.velocity, along / v);
  return {
    kind: 'number',
    question: words.question,
    label: 't =',
    answer: t,
    mistakes: [
      { value: along / v, hint: words.closest },
      { value: (along + back) / v, hint: words.far },
      { value: t * v, hint: words.distance },
      { value: (along - reach) / v, hint: words.headOn },
    ],
    hint: words.hint,
    explanation: words.explanation,
    scene: sceneWith(undefined, [ball], peg),
    play: sweeping,
    figure: ({ revealed }) => (
      <Figure view={{ ...VIEW, y: 8, height: 110 }}>
        <Circle {...peg} fillOpacity={0.08} />
        <Move ball={ball} />
        <Point at={peg.center} color="obstacle" />
        {revealed ? (
          <>
            <Contact hit={working.hit} radius={ball.radius} normals={false} />
            <Construction steps={stepOf(working, 'triangle')} />
          </>
        ) : (
          <>
            <Line points={[ball.center, p2]} color="teal" strokeWidth={3} label={shown(along)} />
            <Line points={[p2, peg.center]} color="purple" strokeWidth={2} />
            <Label
              at={vec.lerp(p2, peg.center, 0.6)}
              toward={{ x: 1, y: 0 }}
              text={shown(vn)}
              color="purple"
            />
          </>
        )}
        <Moving />
      </Figure>
    ),
  };
}

function lastMoment(texts: Words['exercises']): Dragged<Vec> {
  const ball = { center: { x: 40, y: 52 }, radius: 14 };
  const peg: CircleShape = { kind: 'circle', center: { x: 188, y: 76 }, radius: 26 };
  const LATE = 0.95;
  const words = texts.lastMoment({ late: LATE });
  return {
    kind: 'drag',
    question: words.question,
    defaultValue: { x: 230, y: 0 },
    answer: { x: 118, y: 0 },
    judge: (move) => {
      const { hit, candidates } = explainSweep(ball, move, peg);
      if (hit) return hit.t >= LATE || words.early(shownApart(hit.t, [LATE], 2));
      if (vec.length(move) === 0) return words.still;
      if (vec.dot(move, vec.sub(peg.center, ball.center)) <= 0) return words.away;
      return candidates[0]?.reason === 'beyond' ? words.short : words.wide;
    },
    explanation: words.explanation,
    scene: (velocity) => sceneWith(VIEW, [{ ...ball, velocity }], peg),
    play: sweeping,
    figure: ({ value, onChange, revealed }) => (
      <Figure view={{ ...VIEW, height: 120 }}>
        <Circle {...peg} />
        <Move ball={{ ...ball, velocity: value }} />
        {revealed && <Contact hit={sweep(ball, value, peg)} radius={ball.radius} normals={false} />}
        <NamedHandle
          of="move"
          origin={ball.center}
          value={value}
          onChange={onChange}
          constrain={snapToGrid(2)}
          step={2}
        />
        <Moving />
      </Figure>
    ),
  };
}

export const EXERCISES = exercisesOf('fast-balls', WORDS, { gap, time, lastMoment });
