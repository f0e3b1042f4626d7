import { type Ball as BallData, type CircleShape, type Rect, type Vec, vec } from '@carom/core';
import {
  Ball,
  Circle,
  clampToCircle,
  clampToRect,
  type DragExerciseProps,
  type ExerciseProps,
  Figure,
  snapToGrid,
  SweptBand,
  Vector,
} from '@carom/react';
import { choicesOf } from '../../parts/choices.ts';
import { exercisesOf, type PickWords } from '../../parts/exercises.ts';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { shown } from '../../parts/numbers.ts';
import { FrameMarks, WindowMarks } from './FrameMarks.tsx';
import { watch, windowOf } from './frames.ts';

function which(pick: PickWords): ExerciseProps {
  const ball: BallData = { center: { x: 20, y: 40 }, radius: 8 };
  const peg: CircleShape = { kind: 'circle', center: { x: 195, y: 40 }, radius: 14 };
  const move = { x: 50, y: 0 };
  const sighting = watch(ball, move, peg, 5);
  const stretch = windowOf(ball, move, peg);
  const [from, to] = [shown(stretch && stretch.from.x), shown(stretch && stretch.to.x)];
  const xIn = (frame: number): string => shown(vec.addScaled(ball.center, move, frame).x);
  const words = pick({
    en: {
      question: `A ball of radius ${ball.radius} starts at x = ${xIn(0)} and moves ${move.x} a frame, straight at a peg of radius ${peg.radius} at x = ${peg.center.x}. Which frame catches it?`,
      choices: {
        3: ['Frame 3', `In frame 3 the centre is at ${xIn(3)}. Is that within R + r of the peg’s?`],
        4: [
          'Frame 4',
          `In frame 4 the centre is at ${xIn(4)}. The ball has met the peg by then, but the test asks only whether they overlap now.`,
        ],
        none: ['None', 'List where the centre lands, and compare with the window.'],
      },
      explanation: `The window runs from ${from} to ${to}, and the centre jumps from ${xIn(3)} to ${xIn(4)}.`,
    },
    zh: {
      question: `半径为 ${ball.radius} 的小球从 x = ${xIn(0)} 出发，每帧前进 ${move.x}，正对着位于 x = ${peg.center.x}、半径为 ${peg.radius} 的圆桩。它会在哪一帧被发现？`,
      choices: {
        3: ['第 3 帧', `第 3 帧时球心在 ${xIn(3)}，它到圆心的距离小于 R + r 吗？`],
        4: [
          '第 4 帧',
          `第 4 帧时球心在 ${xIn(4)}。小球途中确实碰到过圆桩，但检测只问“此刻是否重叠”。`,
        ],
        none: ['哪一帧都不会', '列出球心每一帧的位置，再和窗口比一比。'],
      },
      explanation: `窗口从 ${from} 到 ${to}，而球心从 ${xIn(3)} 直接跳到了 ${xIn(4)}。`,
    },
  });
  return {
    kind: 'predict',
    question: words.question,
    choices: choicesOf(words.choices),
    answer: sighting.caught ? String(sighting.frames.length) : 'none',
    explanation: words.explanation,
    figure: ({ revealed }) => (
      <Figure view={{ x: 0, y: 8, width: 300, height: 72 }}>
        <Circle {...peg} fillOpacity={0.08} />
        <Ball {...ball} />
        {revealed && stretch && <WindowMarks {...stretch} />}
        {revealed && <FrameMarks ball={ball} sighting={sighting} numbersAt={54} />}
        <Vector from={ball.center} to={vec.add(ball.center, move)} label="v" />
      </Figure>
    ),
  };
}

function limit(pick: PickWords): ExerciseProps {
  const ball: BallData = { center: { x: 0, y: 0 }, radius: 4 };
  const peg: CircleShape = { kind: 'circle', center: { x: 50, y: 0 }, radius: 6 };
  const RATE = 60;
  const width = windowOf(ball, { x: 1, y: 0 }, peg)?.width ?? NaN;
  const words = pick({
    en: {
      question: `A game runs at ${RATE} frames a second. Its ball has a radius of ${ball.radius} pixels, and its pegs ${peg.radius}. From what speed can a ball aimed dead centre get through?`,
      label: 'Speed',
      unit: 'pixels a second',
      frame: 'That is the move in one frame. How many frames are there in a second?',
      half: 'The window stretches R + r on both sides of the peg’s centre.',
      peg: 'That is the peg’s width alone. The ball’s own size widens the window.',
      divided: 'The ball makes that move in every frame, so multiply by the frame rate.',
      hint: 'Find the width of the window. The ball must cover that in a single frame.',
      explanation: `The window is 2 × (${peg.radius} + ${ball.radius}) = ${width} wide, and ${width} × ${RATE} = ${width * RATE}.`,
    },
    zh: {
      question: `某游戏每秒 ${RATE} 帧，小球半径为 ${ball.radius} 像素，圆桩半径为 ${peg.radius} 像素。小球正对圆心飞去，速度达到多少，就有可能穿过去？`,
      label: '速度',
      unit: '像素/秒',
      frame: '这是一帧的位移。一秒钟有多少帧？',
      half: '窗口在圆心的两侧各延伸 R + r。',
      peg: '这只算了圆桩的直径。小球自己的大小也会让窗口变宽。',
      divided: '小球每一帧都走这么远，所以要乘帧率，而不是除。',
      hint: '先求窗口的宽度。小球必须在一帧之内走完这么远。',
      explanation: `窗口的宽度是 2 × (${peg.radius} + ${ball.radius}) = ${width}，${width} × ${RATE} = ${width * RATE}。`,
    },
  });
  return {
    kind: 'number',
    question: words.question,
    label: words.label,
    unit: words.unit,
    answer: width * RATE,
    mistakes: [
      { value: width, hint: words.frame },
      { value: (width / 2) * RATE, hint: words.half },
      { value: 2 * peg.radius * RATE, hint: words.peg },
      { value: width / RATE, hint: words.divided },
    ],
    hint: words.hint,
    explanation: words.explanation,
  };
}

function sneak(pick: PickWords): DragExerciseProps<Vec> {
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
  const words = pick({
    en: {
      question: `This game limits the ball to ${FASTEST} a frame, which is less than the head-on window of ${full}. Tunnel anyway: drag the green ring so that the ball cuts through the peg unseen.`,
      wide: 'That misses the peg altogether. The grey band must cut into it.',
      deep: (width: string, speed: string) =>
        `Caught. The window is ${width} wide and a step is only ${speed}, so some frame must land in it. Aim nearer the edge.`,
      unlucky: (frame: number) =>
        `The window is narrow enough now, but frame ${frame} lands in it. Change the speed a little.`,
      explanation:
        'Near the edge, the window is narrower than a step, so one frame can fall on each side of it.',
    },
    zh: {
      question: `这个游戏把球速限制在每帧 ${FASTEST} 以内，比正面的窗口宽度 ${full} 还小。拖动绿色圆环，让小球照样切过圆桩而不被发现。`,
      wide: '这样根本碰不到圆桩。灰色的带子必须切进圆桩。',
      deep: (width: string, speed: string) =>
        `被发现了。窗口宽 ${width}，而一步只有 ${speed}，总有一帧会落进去。往边缘瞄一瞄。`,
      unlucky: (frame: number) => `窗口已经够窄了，可第 ${frame} 帧刚好落在里面。稍微改一下速度。`,
      explanation: '靠近边缘时，窗口比一步还窄，相邻的两帧就可以分别落在它的两侧。',
    },
  });
  return {
    kind: 'drag',
    question: words.question,
    defaultValue: { x: 30, y: 0 },
    answer: { x: 40, y: -11 },
    judge: (move) => {
      const stretch = windowOf(ball, move, peg);
      if (!stretch) return words.wide;
      const { caught, frames } = watch(ball, move, peg, FRAMES);
      if (!caught) return true;
      const speed = vec.length(move);
      return stretch.width > speed
        ? words.deep(shown(stretch.width), shown(speed))
        : words.unlucky(frames.length);
    },
    explanation: words.explanation,
    figure: ({ value, onChange, revealed }) => {
      const stretch = windowOf(ball, value, peg);
      return (
        <Figure view={view}>
          <SweptBand {...ball} motion={vec.scale(vec.unit(value), 260)} />
          <Circle {...peg} fillOpacity={0.12} />
          <Ball {...ball} />
          {revealed && stretch && <WindowMarks {...stretch} />}
          {revealed && <FrameMarks ball={ball} sighting={watch(ball, value, peg, FRAMES)} />}
          <Vector from={ball.center} to={vec.add(ball.center, value)} label="v" />
          <NamedHandle
            of="move"
            origin={ball.center}
            value={value}
            onChange={onChange}
            constrain={room}
            step={1}
          />
        </Figure>
      );
    },
  };
}

export const EXERCISES = exercisesOf('tunnelling', { which, limit, sneak });
