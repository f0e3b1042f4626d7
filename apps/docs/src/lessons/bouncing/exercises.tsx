import {
  type CircleShape,
  type Scene,
  type SegmentShape,
  sweep,
  trace,
  type Vec,
  vec,
} from '@carom/core';
import {
  Ball,
  BouncePath,
  Circle,
  Direction,
  Figure,
  Handle,
  Label,
  Line,
  Segment,
  Vector,
} from '@carom/react';
import { pair } from '../../parts/graph-paper.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { running } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import {
  type Dragged,
  exercisesOf,
  type Posed,
  type Vary,
} from '../../parts/practice/exercises.ts';
import { AT_REST, sceneWith } from '../../parts/scenes.ts';
import { NamedBall, Paths } from '../../parts/NamedBall.tsx';
import { run, sceneOf, velocityOf } from '../../parts/motion/run.ts';
import { WORDS } from './words.ts';
import type { Words } from './words/en.ts';

function ramp(texts: Words['exercises'], vary: Vary): Posed {
  const ball = { center: { x: 70, y: 62 }, radius: 12 };
  const wall: SegmentShape = { kind: 'segment', start: { x: 154, y: 110 }, end: { x: 226, y: 14 } };
  const [v, e] = [{ x: vary(50, 25, 40, 60, 75), y: 0 }, vary(0.5, 0.25, 0.75, 0.8)];
  const seconds = 180 / v.x;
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
    unit: 'px/s',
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
    scene: { ...sceneWith(undefined, [{ ...ball, velocity: v }], wall), restitution: e },
    play: running(seconds, 3),
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 118 }}>
        <Segment {...wall} />
        <Ball {...ball} />
        {revealed && <BouncePath trace={traced(e)} />}
        <Vector from={ball.center} to={vec.add(ball.center, v)} label="𝒗" />
        <Direction at={vec.lerp(wall.start, wall.end, 0.1)} direction={n} label="𝒏" />
        <Moving />
      </Figure>
    ),
  };
}

function heavy(texts: Words['exercises']): Posed {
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
      { value: '1', label: `${speed} px/s`, hint: words.same },
      { value: '2', label: `${2 * speed} px/s` },
      { value: `${mass}`, label: `${mass * speed} px/s`, hint: words.all },
    ],
    answer: `${Math.round(b / speed)}`,
    explanation: words.explanation,
    scene,
    play: running(4.4),
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 80 }}>
        {revealed && <Paths of={result} />}
        {scene.balls.map((ball, index) => (
          <NamedBall key={index} ball={ball} index={index} />
        ))}
        <Vector from={{ x: 40, y: 44 }} to={{ x: 40 + speed * 1.5, y: 44 }} />
        <Moving />
      </Figure>
    ),
  };
}

function pot(texts: Words['exercises']): Dragged<Vec> {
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
    scene: aimedAt,
    play: running(2.6),
    figure: ({ value, onChange, revealed }) => (
      <Figure view={{ x: 0, y: 0, width: 300, height: 140 }}>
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
        <Moving />
      </Figure>
    ),
  };
}

export const EXERCISES = exercisesOf('bouncing', WORDS, { ramp, heavy, pot });
