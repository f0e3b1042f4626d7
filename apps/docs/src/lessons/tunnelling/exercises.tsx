import {
  type Ball as BallData,
  type CircleShape,
  type Rect,
  sweep,
  type Vec,
  vec,
} from '@carom/core';
import {
  Ball,
  Circle,
  clampToCircle,
  clampToRect,
  Figure,
  snapToGrid,
  SweptBand,
  Vector,
} from '@carom/react';
import { Moving } from '../../parts/motion/Moving.tsx';
import { jumping } from '../../parts/motion/players.ts';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { placesApart, shown } from '../../parts/numbers.ts';
import { choicesOf } from '../../parts/practice/choices.ts';
import {
  type Dragged,
  exercisesOf,
  type Posed,
  type Vary,
} from '../../parts/practice/exercises.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { FrameMarks, WindowMarks } from './FrameMarks.tsx';
import { frameByFrame, watch, windowOf } from './frames.ts';
import { WORDS } from './words.ts';
import type { Words } from './words/en.ts';

function which(texts: Words['exercises']): Posed {
  const ball: BallData = { center: { x: 20, y: 40 }, radius: 8 };
  const peg: CircleShape = { kind: 'circle', center: { x: 195, y: 40 }, radius: 14 };
  const move = { x: 50, y: 0 };
  const sighting = watch(ball, move, peg, 5);
  const stretch = windowOf(ball, move, peg);
  const [from, to] = [shown(stretch && stretch.from.x), shown(stretch && stretch.to.x)];
  const xIn = (frame: number): string => shown(vec.addScaled(ball.center, move, frame).x);
  const words = texts.which({
    ballRadius: ball.radius,
    start: xIn(0),
    moveX: move.x,
    pegRadius: peg.radius,
    pegCenterX: peg.center.x,
    third: xIn(3),
    fourth: xIn(4),
    from,
    to,
  });
  return {
    kind: 'predict',
    question: words.question,
    choices: choicesOf(words.choices),
    answer: sighting.caught ? String(sighting.frames.length) : 'none',
    explanation: words.explanation,
    scene: sceneWith(undefined, [{ ...ball, velocity: move }], peg),
    play: jumping(sighting.frames),
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 8, width: 300, height: 72 }}>
        <Circle {...peg} fillOpacity={0.08} />
        <Ball {...ball} />
        {revealed && stretch && <WindowMarks {...stretch} />}
        {revealed && <FrameMarks ball={ball} sighting={sighting} numbersAt={54} />}
        <Vector from={ball.center} to={vec.add(ball.center, move)} label="𝒗" />
        <Moving />
      </Figure>
    ),
  };
}

function limit(texts: Words['exercises'], vary: Vary): Posed {
  const ball: BallData = { center: { x: 0, y: 0 }, radius: vary(4, 3, 5, 8) };
  const peg: CircleShape = { kind: 'circle', center: { x: 50, y: 0 }, radius: vary(6, 7, 10, 12) };
  const rate = vary(60, 30, 50, 120);
  const width = windowOf(ball, { x: 1, y: 0 }, peg)?.width ?? NaN;
  const words = texts.limit({
    rate,
    ballRadius: ball.radius,
    pegRadius: peg.radius,
    width,
    speed: width * rate,
  });
  return {
    kind: 'number',
    question: words.question,
    label: words.label,
    unit: words.unit,
    answer: width * rate,
    mistakes: [
      { value: width, hint: words.frame },
      { value: (width / 2) * rate, hint: words.half },
      { value: 2 * peg.radius * rate, hint: words.peg },
      { value: width / rate, hint: words.divided },
    ],
    hint: words.hint,
    explanation: words.explanation,
  };
}

function sneak(texts: Words['exercises']): Dragged<Vec> {
  const view: Rect = { x: 0, y: 0, width: 220, height: 124 };
  const ball: BallData = { center: { x: 22, y: 62 }, radius: 8 };
  const peg: CircleShape = { kind: 'circle', center: { x: 124, y: 62 }, radius: 22 };
  const FASTEST = 48;
  const FRAMES = 12;
  const room = [
    clampToRect({ x: ball.center.x + 18, y: 0, width: 100, height: view.height }),
    snapToGrid(1),
    clampToCircle(ball.center, FASTEST),
  ];
  const full = shown(windowOf(ball, { x: 1, y: 0 }, peg)?.width ?? null);
  const words = texts.sneak({ fastest: FASTEST, full });
  return {
    kind: 'drag',
    question: words.question,
    defaultValue: { x: 30, y: 0 },
    answer: { x: 40, y: -11 },
    judge: (move) => {
      const stretch = windowOf(ball, move, peg);
      if (!stretch || !sweep(ball, vec.scale(move, FRAMES), peg)) return words.wide;
      const { caught, frames } = watch(ball, move, peg, FRAMES);
      if (!caught) return true;
      const speed = vec.length(move);
      const places = placesApart(stretch.width, [speed]);
      return stretch.width > speed
        ? words.deep(shown(stretch.width, places), shown(speed, places))
        : words.unlucky(frames.length);
    },
    explanation: words.explanation,
    scene: (velocity) => sceneWith(view, [{ ...ball, velocity }], peg),
    play: frameByFrame(FRAMES),
    figure: ({ value, onChange, revealed }) => {
      const stretch = windowOf(ball, value, peg);
      return (
        <Figure view={view}>
          <SweptBand {...ball} motion={vec.scale(vec.unit(value), 260)} />
          <Circle {...peg} fillOpacity={0.12} />
          <Ball {...ball} />
          {revealed && stretch && <WindowMarks {...stretch} />}
          {revealed && <FrameMarks ball={ball} sighting={watch(ball, value, peg, FRAMES)} />}
          <Vector from={ball.center} to={vec.add(ball.center, value)} label="𝒗" />
          <NamedHandle
            of="move"
            origin={ball.center}
            value={value}
            onChange={onChange}
            constrain={room}
            step={1}
          />
          <Moving />
        </Figure>
      );
    },
  };
}

export const EXERCISES = exercisesOf('tunnelling', WORDS, { which, limit, sneak });
