import { arcGeometry, type ArcShape, type Rect, type SceneBall, sweep, vec } from '@carom/core';
import {
  AngleHandle,
  Arc,
  Construction,
  Contact,
  type DragExerciseProps,
  type ExerciseProps,
  Figure,
  Label,
  Line,
  Point,
  Vector,
} from '@carom/react';
import { exercisesOf, type PickWords } from '../../parts/exercises.ts';
import { Move } from '../../parts/Move.tsx';
import { ORIGIN, pair as coordinates } from '../../parts/graph-paper.ts';
import { shown } from '../../parts/numbers.ts';
import { Opens } from '../../parts/Opens.ts';
import { pointOf } from '../../parts/steps.ts';
import { wrapped } from './degrees.ts';
import { EndNames } from './EndNames.tsx';
import { Gap } from './Gap.tsx';
import { spanStepAt } from './scenes.ts';

const VIEW: Rect = { x: -170, y: -82, width: 340, height: 164 };

function span(pick: PickWords): ExerciseProps {
  const arc: ArcShape = { kind: 'arc', center: ORIGIN, radius: 65, startDeg: 300, endDeg: 45 };
  const { startDeg, endDeg } = arc;
  const { start, end, spanDeg } = arcGeometry(arc);
  const words = pick({
    en: {
      question: `An arc starts at ${startDeg}° and ends at ${endDeg}°. How many degrees does it span?`,
      negative:
        'That is end − start, but a span is never negative. The arc passes 0°, so add a full turn.',
      gap: 'That is the gap. The arc runs from its start towards growing angles, up through 360°.',
      sum: 'You added the two angles. Count from the start up to 360°, and then on from 0°.',
      hint: 'Count from the start up to 360°, and then on from 0° to the end.',
      explanation: `It takes ${360 - startDeg}° to reach 360°, and ${endDeg}° more to reach the end: ${spanDeg}° in all.`,
    },
    zh: {
      question: `一段圆弧的起始角是 ${startDeg}°，终止角是 ${endDeg}°。它的圆心角是多少度？`,
      negative: '这是终止角减起始角，可圆心角不会是负数。圆弧跨过了 0°，要再加一整圈。',
      gap: '这是缺口的度数。圆弧从起始角出发，朝角度增大的方向走，要经过 360°。',
      sum: '你把两个角加起来了。先从起始角数到 360°，再从 0° 接着数。',
      hint: '先从起始角数到 360°，再从 0° 数到终止角。',
      explanation: `先转 ${360 - startDeg}° 到达 360°，再转 ${endDeg}° 到达终点，一共 ${spanDeg}°。`,
    },
  });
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
    figure: ({ revealed }) => (
      <Figure view={VIEW}>
        <Opens scene={{ version: 1, balls: [], obstacles: [arc] }} />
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

function side(pick: PickWords): ExerciseProps {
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
  const step = spanStepAt(arc, vec.toDeg({ x: 60, y: 25 }));
  const q = pointOf(step, 'contact');
  const answer = step.values.side ?? NaN;
  const [chord, toQ] = [vec.sub(B, A), vec.sub(q, A)];
  const nc = coordinates(vec.unit(vec.leftNormal(chord)));
  const product = `${coordinates(toQ)} · ${nc} = ${shown(answer)}`;
  const words = pick({
    en: {
      question: `An arc runs from A = ${coordinates(A)} to B = ${coordinates(B)}, and its chord is ${shown(vec.length(chord))} long. A ball meets the ring at q = ${coordinates(q)}. What does the chord test give?`,
      right:
        'The size is right, but you took the normal on the right. The left normal of (x, y) is (y, −x).',
      long: 'The sign is right, and it is all that the test needs. For this number, scale nc to length 1.',
      along:
        'That is how far q lies along the chord. Turn the chord a quarter turn to the left first.',
      centre: 'You used q itself, which is measured from the centre. Measure from A: use q − A.',
      hint: 'Find B − A, turn it to (y, −x), divide by its length, and take the dot product with q − A.',
      explanation: `nc = ${nc}, so the test gives ${product}. It is negative: q is in the gap.`,
    },
    zh: {
      question: `圆弧从 A = ${coordinates(A)} 到 B = ${coordinates(B)}，弦长为 ${shown(vec.length(chord))}。小球在 q = ${coordinates(q)} 处碰到圆环。用弦来检验，数量积是多少？`,
      right: '大小对了，但你取的是右侧的法向量。(x, y) 的左法向量是 (y, −x)。',
      long: '符号对了，做判断已经够用。不过要得到这个数，还得把 nc 化为单位向量。',
      along: '这是 q − A 沿弦方向的投影。要先把弦向左转 90°。',
      centre: '你直接用了 q，它是从圆心量起的。应该从 A 量起，用 q − A。',
      hint: '先求 B − A，变成 (y, −x)，除以弦长，再与 q − A 求数量积。',
      explanation: `nc = ${nc}，数量积为 ${product}。结果是负数，所以 q 在缺口里。`,
    },
  });
  return {
    kind: 'number',
    question: words.question,
    label: '(q − A) · nc =',
    answer,
    mistakes: [
      { value: -answer, hint: words.right },
      { value: answer * vec.length(chord), hint: words.long },
      { value: vec.dot(toQ, vec.unit(chord)), hint: words.along },
      { value: vec.dot(q, vec.unit(vec.leftNormal(chord))), hint: words.centre },
    ],
    hint: words.hint,
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={VIEW}>
        <Gap arc={arc} />
        <Arc {...arc} />
        <Line points={[A, B]} color="gold" strokeWidth={1.5} />
        {revealed && <Construction steps={step} filter={({ term }) => term === 'chordNormal'} />}
        {revealed && <Vector from={A} to={q} color="purple" />}
        <EndNames arc={arc} />
        <Point at={q} color="purple" />
        <Label at={q} toward={q} text="q" color="purple" />
      </Figure>
    ),
  };
}

function shield(pick: PickWords): DragExerciseProps<number> {
  const ball: SceneBall = { center: { x: 32, y: 40 }, radius: 22, velocity: { x: 236, y: 0 } };
  const ring = { center: { x: 180, y: 80 }, radius: 45 };
  const HALF_SPAN = 12;
  const arcAt = (deg: number): ArcShape => ({
    kind: 'arc',
    ...ring,
    startDeg: deg - HALF_SPAN,
    endDeg: deg + HALF_SPAN,
  });
  const words = pick({
    en: {
      question:
        'This short arc is a shield. Turn it so that the ball hits its outside, and not one of its ends.',
      handle: 'Angle of the shield',
      end: 'The ball catches an end. It first touches the ring at q, on the line from c to p₃, and not where its arrow crosses.',
      miss: 'The ball passes the shield by. Where does it first touch the dashed ring?',
      explanation:
        'The shield must cover q, which lies on the line from the centre to p₃. For a large ball that is well off its path.',
    },
    zh: {
      question: '这段短圆弧是一面盾牌。转动它，让小球撞在它的外侧，而不是端点上。',
      handle: '盾牌的角度',
      end: '小球磕到了端点。它最先碰到圆环的位置是 q，在 c 与 p₃ 的连线上，而不是箭头穿过圆环的地方。',
      miss: '小球没碰到盾牌。想一想，它最先在哪里碰到虚线圆环？',
      explanation: '盾牌必须盖住 q，而 q 在圆心与 p₃ 的连线上。小球越大，q 离它的路线就越远。',
    },
  });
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
    figure: ({ value, onChange, revealed }) => {
      const arc = arcAt(value);
      return (
        <Figure view={{ x: 0, y: 0, width: 300, height: 136 }}>
          <Gap arc={arc} />
          <Arc {...arc} />
          <Point at={ring.center} color="obstacle" label="c" />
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
        </Figure>
      );
    },
  };
}

export const EXERCISES = exercisesOf('arcs', { span, side, shield });
