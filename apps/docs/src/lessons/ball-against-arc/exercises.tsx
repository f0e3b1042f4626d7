import { type ArcShape, explainSweep, type Hit, type SceneBall, sweep, vec } from '@carom/core';
import {
  Arc,
  Ball,
  Construction,
  Contact,
  type DragExerciseProps,
  type ExerciseProps,
  Figure,
  Point,
  RadiusHandle,
  SweptBand,
  Vector,
} from '@carom/react';
import { EndNames } from '../arcs/EndNames.tsx';
import { exercisesOf, type PickWords } from '../../parts/exercises.ts';
import { shown } from '../../parts/numbers.ts';
import { stepOf } from '../../parts/steps.ts';

const CUP: ArcShape = {
  kind: 'arc',
  center: { x: 200, y: 65 },
  radius: 45,
  startDeg: 215,
  endDeg: 145,
};
const CUP_VIEW = { x: 0, y: 5, width: 290, height: 120 };

function insideTime(pick: PickWords): ExerciseProps {
  const ring: ArcShape = {
    kind: 'arc',
    center: { x: 140, y: 70 },
    radius: 60,
    startDeg: 0,
    endDeg: 360,
  };
  const ball: SceneBall = { center: { x: 120, y: 40 }, radius: 10, velocity: { x: 100, y: 0 } };
  const working = explainSweep(ball, ball.velocity, ring);
  const triangle = stepOf(working, 'triangle', 'inner');
  const { reach, vn, moveBack } = triangle.values;
  const { along, v } = stepOf(working, 'range', 'inner').values;
  const [t, step] = [working.hit?.t ?? NaN, moveBack ?? NaN];
  const timeWithReach = (radius: number): number =>
    sweep({ ...ball, radius: 0 }, ball.velocity, { ...ring, radius })?.t ?? NaN;
  const root = `√(${shown(reach)}² − ${shown(vn)}²) = ${shown(step)}`;
  const ratio = `t = (${shown(along)} + ${shown(step)}) / ${shown(v)} = ${shown(t, 2)}`;
  const words = pick({
    en: {
      question: `A ball of radius ${ball.radius} is inside a ring of radius ${ring.radius}. Its move is ${shown(v)} long, and the ring’s centre lies ${shown(along)} along it and ${shown(vn)} to the side. When does it hit?`,
      back: 'You stepped back from p₂, to a wall that is behind the ball. Inside, step forward.',
      sum: 'You used R + r, which is for the outside. Inside, the reach is R − r.',
      point:
        'That is when the centre would reach the ring. The ball touches one radius sooner, at R − r.',
      distance: 'That is the distance travelled. Divide it by the length of the move.',
      hint: 'Use the triangle with the long side R − r, add the result to along, and divide by |v|.',
      explanation: `The step forward is ${root}, so ${ratio}.`,
    },
    zh: {
      question: `半径为 ${ball.radius} 的小球在半径为 ${ring.radius} 的圆环里，位移长 ${shown(v)}。圆心在前方 ${shown(along)}、偏离路线 ${shown(vn)} 的地方。小球在什么时刻撞墙？`,
      back: '你从 p₂ 往回退了，那面墙在小球身后。在内侧要往前走。',
      sum: 'R + r 是外侧的接触距离，内侧应该用 R − r。',
      point: '这是球心到达圆环的时刻。球心离圆心 R − r 时，小球就已经碰到墙了。',
      distance: '这是走过的距离，还要除以位移的长度。',
      hint: '以 R − r 为斜边求出直角边，加上 along，再除以 |v|。',
      explanation: `要前进的距离是 ${root}，所以 ${ratio}。`,
    },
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
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 2, width: 290, height: 136 }}>
        <Arc {...ring} />
        <Ball center={ball.center} radius={ball.radius} />
        <Vector from={ball.center} to={vec.add(ball.center, ball.velocity)} />
        <Point at={ring.center} color="obstacle" label="c" />
        {revealed && <Contact hit={working.hit} radius={ball.radius} normals={false} />}
        {revealed && (
          <Construction
            steps={triangle}
            filter={({ kind, term }) => kind !== 'label' || term !== 'moveBack'}
          />
        )}
      </Figure>
    ),
  };
}

function largest(pick: PickWords): DragExerciseProps<number> {
  const [center, move] = [
    { x: 50, y: 71 },
    { x: 210, y: 0 },
  ];
  const hitWith = (radius: number): Hit | null => sweep({ center, radius }, move, CUP);
  const getsIn = (radius: number): boolean => hitWith(radius)?.contacts[0].feature === 'inner';
  const working = explainSweep({ center, radius: 1 }, move, CUP);
  const halfGap = stepOf(working, 'chord').values.chord / 2;
  const vn = shown(stepOf(working, 'tip', 'end').values.vn);
  const words = pick({
    en: {
      question:
        'Drag the small square to make the ball as large as it can be, and still reach the inside of the cup.',
      handle: 'Radius of the ball',
      small: 'It gets in, but so would a larger ball.',
      clips:
        'This ball is narrower than the gap, but its path is off centre, so it clips B. The nearer end sets the limit.',
      wide: 'This ball is wider than the gap. It would not get in on any path.',
      explanation: `The path passes ${vn} from B, so the radius must stay below that, although half the gap is ${shown(halfGap)}.`,
    },
    zh: {
      question: '拖动小方块，把小球变得尽量大，但仍要能撞到碗的内侧。',
      handle: '小球的半径',
      small: '它进得去，不过再大一点也进得去。',
      clips: '小球虽然比缺口窄，路线却不在正中，所以磕到了 B。上限由较近的那个端点决定。',
      wide: '小球比缺口还宽，从哪条路线都进不去。',
      explanation: `B 到路线的距离是 ${vn}，半径不能超过它，尽管缺口宽度的一半有 ${shown(halfGap)}。`,
    },
  });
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
    figure: ({ value, onChange, revealed }) => (
      <Figure view={CUP_VIEW} status={`r = ${value}`}>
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
      </Figure>
    ),
  };
}

function winner(pick: PickWords): ExerciseProps {
  const ball: SceneBall = { center: { x: 40, y: 50 }, radius: 14, velocity: { x: 220, y: 0 } };
  const working = explainSweep(ball, ball.velocity, CUP);
  const [outer, inner] = (['outer', 'inner'] as const).map((face) =>
    shown(stepOf(working, 'range', face).values.t, 2),
  );
  const start = shown(stepOf(working, 'tip', 'start').values.t, 2);
  const words = pick({
    en: {
      question: `This ball meets the outer circle at t = ${outer}, the circle round A at t = ${start} and the inner circle at t = ${inner}. Which is the hit?`,
      labels: { outer: 'The outside', start: 'The end A', inner: 'The inside' },
      hints: {
        outer: 'It is the earliest, but it fails the chord test: that part of the ring is the gap.',
        start: 'Of the candidates that count, take the earliest.',
        inner:
          'The inside passes the chord test, but the ball never gets there. Another real candidate is earlier.',
      },
      explanation: `First throw out what is not real, which is the outside. Of the two that are left, ${start} comes before ${inner}.`,
    },
    zh: {
      question: `小球在 t = ${outer} 时到达外圆，在 t = ${start} 时到达以 A 为圆心的圆，在 t = ${inner} 时到达内圆。它真正撞上的是哪里？`,
      labels: { outer: '外侧', start: '端点 A', inner: '内侧' },
      hints: {
        outer: '它确实最早，却通不过弦的检验：圆环的那一段是缺口。',
        start: '在有效的候选中，取最早的一个。',
        inner: '内侧能通过弦的检验，可是小球走不到那里：还有一个有效的候选比它更早。',
      },
      explanation: `先去掉不成立的外侧。剩下的两个候选中，${start} 比 ${inner} 早。`,
    },
  });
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
    figure: ({ revealed }) => (
      <Figure view={CUP_VIEW}>
        {revealed && <SweptBand {...ball} motion={ball.velocity} />}
        <Arc {...CUP} />
        <EndNames arc={CUP} />
        <Ball center={ball.center} radius={ball.radius} />
        <Vector from={ball.center} to={vec.add(ball.center, ball.velocity)} />
        {revealed && <Contact hit={working.hit} radius={ball.radius} />}
      </Figure>
    ),
  };
}

export const EXERCISES = exercisesOf('ball-against-arc', { insideTime, largest, winner });
