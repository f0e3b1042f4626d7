import { type ArcShape, explainSweep, type Hit, type SceneBall, sweep, vec } from '@carom/core';
import {
  Arc,
  Ball,
  Construction,
  Contact,
  Figure,
  Point,
  RadiusHandle,
  SweptBand,
  Vector,
} from '@carom/react';
import { Moving } from '../../parts/motion/Moving.tsx';
import { sweeping } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import {
  type Dragged,
  exercisesOf,
  type Posed,
  type Vary,
} from '../../parts/practice/exercises.ts';
import { ballAt, sceneWith } from '../../parts/scenes.ts';
import { stepOf } from '../../parts/steps.ts';
import { EndNames } from '../arcs/EndNames.tsx';
import { WORDS } from './words.ts';
import type { Words } from './words/en.ts';

const CUP: ArcShape = {
  kind: 'arc',
  center: { x: 200, y: 65 },
  radius: 45,
  startDeg: 215,
  endDeg: 145,
};
const CUP_VIEW = { x: 0, y: 5, width: 290, height: 120 };

function insideTime(texts: Words['exercises'], vary: Vary): Posed {
  const ring: ArcShape = {
    kind: 'arc',
    center: { x: 140, y: 70 },
    radius: 60,
    startDeg: 0,
    endDeg: 360,
  };
  const ball = ballAt(vary(120, 115, 125, 130), vary(40, 30, 56), vary(100, 80, 120), 0, 10);
  const working = explainSweep(ball, ball.velocity, ring);
  const triangle = stepOf(working, 'triangle', 'inner');
  const { reach, vn, moveBack } = triangle.values;
  const { along, v } = stepOf(working, 'range', 'inner').values;
  const [t, step] = [working.hit?.t ?? NaN, moveBack ?? NaN];
  const timeWithReach = (radius: number): number =>
    sweep({ ...ball, radius: 0 }, ball.velocity, { ...ring, radius })?.t ?? NaN;
  const root = `√(${shown(reach)}² − ${shown(vn)}²) = ${shown(step)}`;
  const ratio = `t = (${shown(along)} + ${shown(step)}) / ${shown(v)} = ${shown(t, 2)}`;
  const words = texts.insideTime({
    ballRadius: ball.radius,
    ringRadius: ring.radius,
    v: shown(v),
    along: shown(along),
    vn: shown(vn),
    root,
    ratio,
  });
  return {
    kind: 'number',
    question: words.question,
    label: 't =',
    answer: t,
    mistakes: [
      { value: (along - step) / v, hint: words.back },
      { value: timeWithReach(ring.radius + ball.radius), hint: words.sum },
      { value: timeWithReach(ring.radius), hint: words.point },
      { value: t * v, hint: words.distance },
    ],
    hint: words.hint,
    explanation: words.explanation,
    scene: sceneWith(undefined, [ball], ring),
    play: sweeping,
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 2, width: 290, height: 136 }}>
        <Arc {...ring} />
        <Ball center={ball.center} radius={ball.radius} />
        <Vector from={ball.center} to={vec.add(ball.center, ball.velocity)} />
        <Point at={ring.center} color="obstacle" label="𝒄" />
        {revealed && <Contact hit={working.hit} radius={ball.radius} normals={false} />}
        {revealed && (
          <Construction
            steps={triangle}
            filter={({ kind, term }) => kind !== 'label' || term !== 'moveBack'}
          />
        )}
        <Moving />
      </Figure>
    ),
  };
}

function largest(texts: Words['exercises']): Dragged<number> {
  const [center, move] = [
    { x: 50, y: 71 },
    { x: 210, y: 0 },
  ];
  const hitWith = (radius: number): Hit | null => sweep({ center, radius }, move, CUP);
  const getsIn = (radius: number): boolean => hitWith(radius)?.contacts[0].feature === 'inner';
  const working = explainSweep({ center, radius: 1 }, move, CUP);
  const halfGap = stepOf(working, 'chord').values.chord / 2;
  const vn = shown(stepOf(working, 'tip', 'end').values.vn);
  const words = texts.largest({ h: vn, halfGap: shown(halfGap) });
  return {
    kind: 'drag',
    question: words.question,
    defaultValue: 9,
    answer: 19,
    judge: (radius) => {
      if (getsIn(radius)) return !getsIn(radius + 1) || words.small;
      return radius > halfGap ? words.wide : words.clips;
    },
    explanation: words.explanation,
    scene: (radius) => sceneWith(undefined, [{ center, radius, velocity: move }], CUP),
    play: sweeping,
    figure: ({ value, onChange, revealed }) => (
      <Figure view={CUP_VIEW} status={`r = ${value} px`}>
        {revealed && <SweptBand center={center} radius={value} motion={move} />}
        <Arc {...CUP} />
        <EndNames arc={CUP} />
        <Ball center={center} radius={value} />
        <Vector from={center} to={vec.add(center, move)} />
        {revealed && <Contact hit={hitWith(value)} radius={value} normals={false} />}
        <RadiusHandle
          name="balls.0.radius"
          label={words.handle}
          color="start"
          center={center}
          atDeg={90}
          min={5}
          max={34}
          step={1}
          constrain={(radius) => Math.round(radius)}
          value={value}
          onChange={onChange}
        />
        <Moving />
      </Figure>
    ),
  };
}

function winner(texts: Words['exercises']): Posed {
  const ball: SceneBall = { center: { x: 40, y: 50 }, radius: 14, velocity: { x: 220, y: 0 } };
  const working = explainSweep(ball, ball.velocity, CUP);
  const [outer = '', inner = ''] = (['outer', 'inner'] as const).map((face) =>
    shown(stepOf(working, 'range', face).values.t, 2),
  );
  const start = shown(stepOf(working, 'tip', 'start').values.t, 2);
  const words = texts.winner({ outer, start, inner });
  return {
    kind: 'predict',
    question: words.question,
    choices: (['outer', 'start', 'inner'] as const).map((value) => ({
      value,
      label: words.labels[value],
      hint: words.hints[value],
    })),
    answer: working.hit?.contacts[0].feature ?? 'nothing',
    explanation: words.explanation,
    scene: sceneWith(undefined, [ball], CUP),
    play: sweeping,
    figure: ({ revealed }) => (
      <Figure view={CUP_VIEW}>
        {revealed && <SweptBand {...ball} motion={ball.velocity} />}
        <Arc {...CUP} />
        <EndNames arc={CUP} />
        <Ball center={ball.center} radius={ball.radius} />
        <Vector from={ball.center} to={vec.add(ball.center, ball.velocity)} />
        {revealed && <Contact hit={working.hit} radius={ball.radius} />}
        <Moving />
      </Figure>
    ),
  };
}

export const EXERCISES = exercisesOf('ball-against-arc', WORDS, { insideTime, largest, winner });
