import {
  type CircleShape,
  type Scene,
  type SegmentShape,
  sweep,
  trace,
  type Vec,
  vec,
} from '@carom/core';
import { Ball, BouncePath, Circle, Direction, type DragExerciseProps } from '@carom/react';
import { type ExerciseProps, Figure, Handle, Label, Line, Segment, Vector } from '@carom/react';
import { exercisesOf } from '../../parts/exercises.ts';
import { shown } from '../../parts/numbers.ts';
import { Opens } from '../../parts/Opens.ts';
import { NamedBall, Paths } from './NamedBall.tsx';
import { run, sceneOf, velocityOf } from './run.ts';
import { WORDS } from './words.ts';
import type { Words } from './words/en.ts';

const AT_REST: Vec = { x: 0, y: 0 };
const pair = ({ x, y }: Vec): string => `(${shown(x)}, ${shown(y)})`;

function ramp(texts: Words['exercises']): ExerciseProps {
  const ball = { center: { x: 70, y: 62 }, radius: 12 };
  const wall: SegmentShape = { kind: 'segment', start: { x: 154, y: 110 }, end: { x: 226, y: 14 } };
  const [v, e, seconds] = [{ x: 50, y: 0 }, 0.5, 3.6];
  const traced = (restitution: number): ReturnType<typeof trace> =>
    trace(ball, vec.scale(v, seconds), wall, { restitution });
  const after = (restitution: number): Vec => vec.scale(traced(restitution).motion, 1 / seconds);
  const n = traced(e).hits[0]?.contacts[0].normal ?? AT_REST;
  const closing = -vec.dot(v, n);
  const push = shown((1 + e) * closing);
  const words = texts.ramp({
    v: pair(v),
    n: pair(n),
    e,
    closing: shown(closing),
    push,
    after: pair(after(e)),
  });
  return {
    kind: 'number',
    question: words.question,
    label: 'x =',
    answer: after(e).x,
    mistakes: [
      { value: after(1).x, hint: words.elastic },
      { value: after(0).x, hint: words.stopped },
      { value: v.x + e * closing * n.x, hint: words.onlyE },
      { value: e * after(1).x, hint: words.whole },
      { value: 2 * v.x - after(e).x, hint: words.sign },
      { value: -e * v.x, hint: words.flipped },
    ],
    hint: words.hint,
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 118 }}>
        <Segment {...wall} />
        <Ball {...ball} />
        {revealed && <BouncePath trace={traced(e)} />}
        <Vector from={ball.center} to={vec.add(ball.center, v)} label="v" />
        <Direction at={vec.lerp(wall.start, wall.end, 0.1)} direction={n} label="n" />
      </Figure>
    ),
  };
}

function heavy(texts: Words['exercises']): ExerciseProps {
  const [speed, mass] = [30, 1000];
  const scene = sceneOf(
    { center: { x: 40, y: 44 }, radius: 26, velocity: { x: speed, y: 0 }, mass },
    { center: { x: 132, y: 44 }, radius: 6, velocity: AT_REST },
  );
  const result = run(scene, 4.4);
  const [a, b] = [velocityOf(result, 0).x, velocityOf(result, 1).x];
  const words = texts.heavy({ mass, speed, a: shown(a, 2), b: shown(b, 2) });
  return {
    kind: 'predict',
    question: words.question,
    choices: [
      { value: '1', label: `${speed}`, hint: words.same },
      { value: '2', label: `${2 * speed}` },
      { value: `${mass}`, label: `${mass * speed}`, hint: words.all },
    ],
    answer: `${Math.round(b / speed)}`,
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 80 }}>
        <Opens scene={scene} />
        {revealed && <Paths of={result} />}
        {scene.balls.map((ball, index) => (
          <NamedBall key={index} ball={ball} index={index} />
        ))}
        <Vector from={{ x: 40, y: 44 }} to={{ x: 40 + speed * 1.5, y: 44 }} />
      </Figure>
    ),
  };
}

function pot(texts: Words['exercises']): DragExerciseProps<Vec> {
  const cue = { center: { x: 36, y: 56 }, radius: 12 };
  const target = { center: { x: 160, y: 80 }, radius: 12, velocity: AT_REST };
  const pocket: CircleShape = { kind: 'circle', center: { x: 262, y: 28 }, radius: 16 };
  const toPocket = vec.sub(pocket.center, target.center);
  const aimedAt = (aim: Vec): Scene =>
    sceneOf({ ...cue, velocity: vec.scale(vec.unit(vec.sub(aim, cue.center)), 100) }, target);
  const shot = (aim: Vec): ReturnType<typeof run> => run(aimedAt(aim), 2.6);
  const words = texts.pot;
  return {
    kind: 'drag',
    question: words.question,
    defaultValue: { x: 110, y: 70 },
    answer: vec.addScaled(target.center, vec.unit(toPocket), -cue.radius - target.radius),
    judge: (aim) => {
      const result = shot(aim);
      if (result.impacts.length === 0) return words.miss;
      const way = vec.scale(vec.unit(velocityOf(result, 1)), 300);
      if (sweep({ center: target.center, radius: 0 }, way, pocket)) return true;
      return vec.cross(toPocket, way) > 0 ? words.low : words.high;
    },
    explanation: words.explanation,
    figure: ({ value, onChange, revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 140 }}>
        <Opens scene={aimedAt(value)} />
        <Circle {...pocket} color="ink" fillOpacity={0.15} strokeWidth={1} />
        <Label
          at={{ x: 262, y: 44 }}
          toward={{ x: 0, y: 1 }}
          text={words.pocket}
          color="muted"
          words
        />
        {revealed ? (
          <Paths of={shot(value)} />
        ) : (
          <Line points={[cue.center, value]} dash="dashed" />
        )}
        <NamedBall ball={cue} index={0} />
        <NamedBall ball={target} index={1} />
        <Ball center={value} radius={cue.radius} variant="ghost" />
        <Handle
          name="aim"
          label={words.handle}
          color="end"
          shape="ring"
          value={value}
          onChange={onChange}
          step={1}
        />
      </Figure>
    ),
  };
}

export const EXERCISES = exercisesOf('bouncing', WORDS, { ramp, heavy, pot });
