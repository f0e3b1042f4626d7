import { type Scene, vec } from '@carom/core';
import { type ExerciseProps, Figure, Label, Line, Obstacle, Vector } from '@carom/react';
import { Fragment, type ReactElement } from 'react';
import { NamedBall, Paths } from '../bouncing/NamedBall.tsx';
import { run, sceneOf } from '../bouncing/run.ts';
import { DROP, dropScene } from '../bouncing/scenes.ts';
import { exercisesOf, type PickWords } from '../../parts/exercises.ts';
import { shown } from '../../parts/numbers.ts';
import { Opens } from '../../parts/Opens.ts';
import { comesTrue, forecastsOf } from './forecasts.ts';
import { ballAt } from './scenes.ts';

function Start({ scene }: { scene: Scene }): ReactElement {
  return (
    <>
      {scene.balls.map((ball, index) => (
        <Fragment key={index}>
          <NamedBall ball={ball} index={index} />
          {vec.length(ball.velocity) > 0 && (
            <Vector from={ball.center} to={vec.add(ball.center, ball.velocity)} />
          )}
        </Fragment>
      ))}
    </>
  );
}

function second(pick: PickWords): ExerciseProps {
  const [a, b, c] = [
    ballAt(30, 36, 40, 0, 10),
    ballAt(90, 36, 0, 0, 10),
    ballAt(250, 36, -20, 0, 10),
  ];
  const scene = sceneOf(a, b, c);
  const [first = NaN, next = NaN] = run(scene, 10).impacts.map(({ time }) => time);
  const stale = forecastsOf([b, c], 10)[0]?.time ?? NaN;
  const [apart, further] = [b.center.x - a.center.x, c.center.x - b.center.x];
  const gap = further - 2 * b.radius;
  const closing = a.velocity.x - c.velocity.x;
  const words = pick({
    en: {
      question: `Three equal balls of radius ${a.radius} lie in a row, with centres ${apart} and ${further} apart. A moves right at ${a.velocity.x}, B is at rest, C moves left at ${-c.velocity.x}, and e is 1. At what time is the second impact?`,
      unit: 's',
      first: 'That is the first impact, of A with B. What happens after it?',
      stale: 'That was the forecast for B and C while B was at rest. It went stale when A hit B.',
      wait: 'That is the wait between the two impacts. Add the time of the first.',
      frozen: 'C was moving before the first impact too. Move every ball up to that moment.',
      hint: 'Find the first impact, and move all three balls to it. A hands its whole velocity to B. Then forecast again.',
      explanation: `A hits B at ${shown(first)} s and stops. The gap from B to C is then ${shown((next - first) * closing)}, and closes at ${closing}. That takes ${shown(next - first)} s more.`,
    },
    zh: {
      question: `三个相同的球排成一行，半径都是 ${a.radius}，球心依次相距 ${apart} 和 ${further}。A 以 ${a.velocity.x} 向右，B 静止，C 以 ${-c.velocity.x} 向左，e 为 1。第二次碰撞发生在什么时刻？`,
      unit: '秒',
      first: '这是第一次碰撞，A 撞上 B。然后呢？',
      stale: '这是 B 还静止时对 B、C 的预测。A 撞上 B 之后，它就过期了。',
      wait: '这是两次碰撞的间隔，还要加上第一次碰撞的时刻。',
      frozen: '第一次碰撞之前，C 也一直在走。要把所有的球都推进到那一刻。',
      hint: '先求第一次碰撞，把三个球都推进到那一刻。A 把速度全部交给 B，然后重新预测。',
      explanation: `A 在 ${shown(first)} 秒撞上 B 后停住。此时 B、C 之间的空隙是 ${shown((next - first) * closing)}，接近速度是 ${closing}，所以还要再过 ${shown(next - first)} 秒。`,
    },
  });
  return {
    kind: 'number',
    question: words.question,
    unit: words.unit,
    answer: next,
    mistakes: [
      { value: first, hint: words.first },
      { value: stale, hint: words.stale },
      { value: next - first, hint: words.wait },
      { value: first + gap / closing, hint: words.frozen },
    ],
    hint: words.hint,
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 64 }}>
        <Opens scene={scene} />
        {revealed && <Paths of={run(scene, next)} />}
        <Start scene={scene} />
      </Figure>
    ),
  };
}

function survivor(pick: PickWords): ExerciseProps {
  const scene = sceneOf(
    ballAt(34, 50, 40, 0),
    ballAt(96, 62, 0, 0),
    ballAt(170, 30, 20, 20),
    ballAt(280, 132, -18, -16),
  );
  const seconds = 3;
  const result = run(scene, seconds);
  const [first, ...later] = forecastsOf(scene.balls, seconds);
  const [opener, time] = [first?.name, shown(first?.time ?? null, 1)];
  const kept = later
    .filter((forecast) => comesTrue(forecast, result.impacts))
    .map(({ name }) => name);
  const words = pick({
    en: {
      question: `The first event here is ${opener}, at ${time} s. Which of these forecasts can be kept after it, without being worked out again?`,
      all: 'None of them',
      a: 'A has a new velocity, so every forecast with A in it is stale, even one that said “never”.',
      b: 'B was at rest and now moves. It may hit a ball that it would have missed.',
      none: 'That is safe, but wasteful. Two of the balls are moving exactly as they were.',
      explanation:
        'Neither C nor D has changed course, so their forecast stands. It is still only a forecast: a new one may yet come before it.',
    },
    zh: {
      question: `这里的第一个事件是 ${opener}，发生在 ${time} 秒。在这之后，下面哪条预测可以留着，不必重算？`,
      all: '哪条都不能留',
      a: 'A 的速度变了，凡是涉及 A 的预测都已过期，哪怕原来的结论是“不会相撞”。',
      b: 'B 原来静止，现在动了起来，可能撞上本来撞不到的球。',
      none: '全部重算当然不会错，只是浪费：有两个球的运动丝毫没变。',
      explanation:
        'C 和 D 的运动都没变，它们的预测依然有效。不过它仍然只是预测，新算出的事件还可能排到它前面。',
    },
  });
  return {
    kind: 'predict',
    question: words.question,
    choices: [
      { value: 'A–C', label: 'A–C', hint: words.a },
      { value: 'B–D', label: 'B–D', hint: words.b },
      { value: 'C–D', label: 'C–D' },
      { value: 'none', label: words.all, hint: words.none },
    ],
    answer: kept[0] ?? 'none',
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 150 }}>
        <Opens scene={scene} />
        {revealed && <Paths of={result} />}
        <Start scene={scene} />
      </Figure>
    ),
  };
}

function rest(pick: PickWords): ExerciseProps {
  const e = 0.5;
  const scene = dropScene(e);
  const { impacts, balls } = run(scene, 5, 0.04);
  const [fall = NaN, landing = NaN, third = NaN] = impacts.map(({ time }) => time);
  const hop = landing - fall;
  const ratio = (third - landing) / hop;
  const total = fall + hop / (1 - ratio);
  const words = pick({
    en: {
      question: `A dropped ball first lands after ${shown(fall)} s. With e = ${e}, its first hop lasts ${shown(hop)} s, and each hop lasts e times as long as the one before. How long after the drop is the bouncing over?`,
      unit: 's',
      hops: 'That is the hops alone. Add the first fall.',
      squared: 'The heights shrink by e², but the times only by e.',
      short: 'That counts the fall and only two hops. Keep adding: what does the sum close in on?',
      hint: 'Add the fall to 1 + 1/2 + 1/4 + … Each hop covers half of what is left of that sum.',
      explanation: `The hops add up to ${shown(hop)} / (1 − ${shown(ratio)}) = ${shown(total - fall)} s. On paper, infinitely many events fit into the first ${shown(total)} s.`,
    },
    zh: {
      question: `小球落下，${shown(fall)} 秒后第一次着地。e = ${e}，第一跳历时 ${shown(hop)} 秒，以后每一跳的时间都是上一跳的 e 倍。从松手算起，多久之后它就不再跳了？`,
      unit: '秒',
      hops: '这只是各次弹跳的时间，还要加上最初的下落。',
      squared: '高度每次乘 e²，时间却只乘 e。',
      short: '你只算了下落和前两跳。接着加下去，总和会趋近于多少？',
      hint: '下落的时间，加上 1 + 1/2 + 1/4 + …，这是一个等比数列的和。',
      explanation: `各次弹跳共用时 ${shown(hop)} / (1 − ${shown(ratio)}) = ${shown(total - fall)} 秒。理论上，最初的 ${shown(total)} 秒里挤着无穷多个事件。`,
    },
  });
  return {
    kind: 'number',
    question: words.question,
    unit: words.unit,
    answer: total,
    mistakes: [
      { value: total - fall, hint: words.hops },
      { value: fall + hop / (1 - ratio ** 2), hint: words.squared },
      { value: third, hint: words.short },
    ],
    hint: words.hint,
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 4, width: 300, height: 146 }}>
        <Opens scene={scene} />
        {scene.obstacles.map((shape, index) => (
          <Obstacle key={index} shape={shape} />
        ))}
        <Line
          points={(revealed ? balls : run(scene, third, 0.04).balls)[0]?.path ?? []}
          color="start"
          strokeWidth={1.75}
        />
        {scene.balls.map((ball, index) => (
          <NamedBall key={index} ball={ball} index={index} />
        ))}
        {impacts.slice(0, 2).map(({ time, point }) => (
          <Label
            key={time}
            at={{ x: point.x, y: DROP.bottom + DROP.radius }}
            toward={{ x: 0, y: 1 }}
            text={`${shown(time)} ${words.unit}`}
            words
          />
        ))}
      </Figure>
    ),
  };
}

export const EXERCISES = exercisesOf('many-balls', { second, survivor, rest });
