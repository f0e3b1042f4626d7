import { explainSweep, type SceneBall, type SegmentShape, sweep, type Vec, vec } from '@carom/core';
import {
  Ball,
  Contact,
  type DragExerciseProps,
  type ExerciseProps,
  Figure,
  Line,
  Segment,
  snapToGrid,
  SweptBand,
  Vector,
} from '@carom/react';
import { exercisesOf, type PickWords } from '../../parts/exercises.ts';
import { Move } from '../../parts/Move.tsx';
import { pair as coordinates } from '../../parts/graph-paper.ts';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { shown } from '../../parts/numbers.ts';
import { Opens } from '../../parts/Opens.ts';
import { stepOf } from '../../parts/steps.ts';
import { Capsule, NamedWall } from './WallMarks.tsx';

function wallFrom(start: Vec, end: Vec): SegmentShape {
  return { kind: 'segment', start, end };
}

function time(pick: PickWords): ExerciseProps {
  const ball: SceneBall = { center: { x: 70, y: 26 }, radius: 10, velocity: { x: 150, y: 80 } };
  const floor = wallFrom({ x: 20, y: 96 }, { x: 280, y: 96 });
  const working = explainSweep(ball, ball.velocity, floor);
  const { height, r, closing, t } = stepOf(working, 'wall').values;
  const ratio = `t = (${shown(height)} − ${r}) / ${shown(closing)} = ${shown(t, 2)}`;
  const words = pick({
    en: {
      question: `A ball of radius ${r} has its centre ${shown(height)} above a level floor. Its move is v = ${coordinates(ball.velocity)}, with y pointing down. When does it land?`,
      centre: 'That is when the centre would reach the floor. The ball lands one radius sooner.',
      added:
        'You added the radius. The ball has less far to fall than its centre’s height, not more.',
      length:
        'You divided by the whole length of v. Only the part that points at the floor closes the gap.',
      sideways:
        'You divided by the sideways part of v, which brings the ball no nearer to the floor.',
      hint: 'Take r from the height, and divide by how far the move goes towards the floor.',
      explanation: `The normal points straight up, so closing = ${shown(closing)}, and ${ratio}.`,
    },
    zh: {
      question: `小球半径为 ${r}，球心在水平地面上方 ${shown(height)} 处，位移 v = ${coordinates(ball.velocity)}，y 轴朝下。它在什么时刻落地？`,
      centre: '这是球心到达地面的时刻。球心离地面还差一个半径时，小球就落地了。',
      added: '半径应该减去，而不是加上：小球要下落的距离比球心的高度小。',
      length: '你除以了 v 的全长。只有朝向地面的那个分量，才会缩短距离。',
      sideways: '你除以了 v 的水平分量，而它并不会让小球靠近地面。',
      hint: '用高度减去 r，再除以位移朝向地面的分量。',
      explanation: `法向量竖直向上，所以 closing = ${shown(closing)}，${ratio}。`,
    },
  });
  return {
    kind: 'number',
    question: words.question,
    label: 't =',
    answer: working.hit?.t ?? NaN,
    mistakes: [
      { value: height / closing, hint: words.centre },
      { value: (height + r) / closing, hint: words.added },
      { value: (height - r) / vec.length(ball.velocity), hint: words.length },
      { value: (height - r) / ball.velocity.x, hint: words.sideways },
    ],
    hint: words.hint,
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 122 }}>
        <Segment {...floor} />
        <Line
          points={[{ ...ball.center, y: floor.start.y }, ball.center]}
          color="purple"
          strokeWidth={1.5}
          label={shown(height)}
        />
        <Move ball={ball} />
        {revealed && <Contact hit={working.hit} radius={r} normals={false} />}
      </Figure>
    ),
  };
}

function pastTheEnd(pick: PickWords): ExerciseProps {
  const ball: SceneBall = { center: { x: 200, y: 24 }, radius: 16, velocity: { x: 0, y: 92 } };
  const wall = wallFrom({ x: 70, y: 84 }, { x: 190, y: 84 });
  const working = explainSweep(ball, ball.velocity, wall);
  const s = shown(stepOf(working, 'extent').values.fraction, 2);
  const vn = shown(stepOf(working, 'tip', 'end').values.vn);
  const words = pick({
    en: {
      question: `A ball of radius ${ball.radius} drops straight down. Its centre will pass ${vn} to the right of B. What does it hit?`,
      labels: { side: 'The top of the wall', end: 'The end B', nothing: 'Nothing' },
      hints: {
        side: `The lowest point of the ball comes down past B, at s = ${s}, where there is no wall.`,
        end: 'Compare the gap at B with the radius.',
        nothing:
          'The centre clears B, but the ball is wider than its centre. Compare the gap with r.',
      },
      explanation: `The side is ruled out by s = ${s}. But the gap at B is ${vn}, less than the radius, so the ball clips the end.`,
    },
    zh: {
      question: `半径为 ${ball.radius} 的小球竖直落下，球心将从 B 右侧 ${vn} 处经过。它会撞到什么？`,
      labels: { side: '墙的上侧', end: '端点 B', nothing: '什么也撞不到' },
      hints: {
        side: `小球的最低点落在 B 的外面，s = ${s}，那里没有墙。`,
        end: '把球心到 B 的最近距离和半径比一比。',
        nothing: '球心是让开了 B，可小球还有半径。把最近距离和 r 比一比。',
      },
      explanation: `s = ${s}，侧面被排除。但球心到 B 的最近距离只有 ${vn}，小于半径，所以小球磕在端点上。`,
    },
  });
  return {
    kind: 'predict',
    question: words.question,
    choices: (['side', 'end', 'nothing'] as const).map((value) => ({
      value,
      label: words.labels[value],
      hint: words.hints[value],
    })),
    answer: working.hit?.contacts[0].feature ?? 'nothing',
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 124 }}>
        <Opens scene={{ version: 1, balls: [ball], obstacles: [wall] }} />
        {revealed && <Capsule wall={wall} radius={ball.radius} />}
        <NamedWall wall={wall} />
        <Ball center={ball.center} radius={ball.radius} />
        <Vector from={ball.center} to={vec.add(ball.center, ball.velocity)} />
        {revealed && <Contact hit={working.hit} radius={ball.radius} />}
      </Figure>
    ),
  };
}

function doorway(pick: PickWords): DragExerciseProps<Vec> {
  const ball = { center: { x: 40, y: 120 }, radius: 14 };
  const x = 170;
  const walls = [wallFrom({ x, y: -1000 }, { x, y: 53 }), wallFrom({ x, y: 91 }, { x, y: 1000 })];
  const words = pick({
    en: {
      question:
        'Drag the green ring to send the whole ball through the doorway without touching anything.',
      side: 'The ball runs into the side of a wall. Aim at the doorway.',
      upper:
        'The ball clips the upper end. Its centre must pass more than r from each end, so aim lower.',
      lower:
        'The ball clips the lower end. Its centre must pass more than r from each end, so aim higher.',
      short:
        'Nothing is hit, but the ball is not through yet. It must finish wholly on the far side.',
      explanation:
        'For the centre, the doorway is only the space between the two round caps. It is narrower by 2r.',
    },
    zh: {
      question: '拖动绿色圆环，让整个小球穿过门洞，什么也不碰到。',
      side: '小球撞在了墙的侧面上。朝门洞瞄准。',
      upper: '小球磕到了上方的端点。球心离每个端点都必须超过 r，往下瞄一点。',
      lower: '小球磕到了下方的端点。球心离每个端点都必须超过 r，往上瞄一点。',
      short: '什么也没碰到，但小球还没穿过去。它要整个停在墙的另一边。',
      explanation: '对球心来说，门洞只剩下两个半圆之间的空隙，比原来窄了 2r。',
    },
  });
  return {
    kind: 'drag',
    question: words.question,
    defaultValue: { x: 200, y: -10 },
    answer: { x: 190, y: -70 },
    judge: (move) => {
      const contact = sweep(ball, move, walls)?.contacts[0];
      if (!contact) return ball.center.x + move.x - ball.radius >= x || words.short;
      if (contact.feature === 'side') return words.side;
      return contact.index === 0 ? words.upper : words.lower;
    },
    explanation: words.explanation,
    figure: ({ value, onChange, revealed }) => (
      <Figure view={{ x: 0, y: 10, width: 300, height: 136 }}>
        {revealed && <SweptBand {...ball} motion={value} />}
        {revealed &&
          walls.map((wall, index) => <Capsule key={index} wall={wall} radius={ball.radius} />)}
        {walls.map((wall, index) => (
          <Segment key={index} {...wall} />
        ))}
        <Move ball={{ ...ball, velocity: value }} />
        {revealed && (
          <Contact hit={sweep(ball, value, walls)} radius={ball.radius} normals={false} />
        )}
        <NamedHandle
          of="move"
          origin={ball.center}
          value={value}
          onChange={onChange}
          constrain={snapToGrid(2)}
          step={2}
        />
      </Figure>
    ),
  };
}

export const EXERCISES = exercisesOf('walls', { time, pastTheEnd, doorway });
