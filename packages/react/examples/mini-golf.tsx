import { sweep, trace, vec, type Shape, type Trace, type Vec } from '@carom/core';
import { Ball, BouncePath, Button, Circle, clampToCircle, Controls, Figure } from '@carom/react';
import { Handle, Label, Line, Obstacle, positionAt } from '@carom/react';
import { useAnimationFrame, useReducedMotion } from '@carom/react';
import { useState, type ReactElement } from 'react';

const R = 5;
const TEE = { x: 40, y: 130 };
const CUP = { center: { x: 45, y: 42 }, radius: 9 };
const LONGEST_AIM = 60;
const POWER = 12;
const SECONDS_A_PUTT = 2.2;

const wall = (x1: number, y1: number, x2: number, y2: number): Shape => ({
  kind: 'segment',
  start: { x: x1, y: y1 },
  end: { x: x2, y: y2 },
});
const bank = (x: number, y: number, radius: number, startDeg: number, endDeg: number): Shape => ({
  kind: 'arc',
  center: { x, y },
  radius,
  startDeg,
  endDeg,
});
// A hairpin: out along the bottom, round the big bank, and back along the top.
const COURSE: Shape[] = [
  wall(40, 160, 230, 160),
  bank(230, 80, 80, 270, 90),
  wall(230, 0, 40, 0),
  bank(40, 40, 40, 90, 270),
  bank(40, 120, 40, 90, 270),
  wall(40, 80, 200, 80),
  { kind: 'circle', center: { x: 140, y: 46 }, radius: 11 },
];

/** The path of a putt, and the fraction of it at which the ball's centre comes over the cup. */
function putt(center: Vec, motion: Vec): { path: Trace; dropsAt?: number } {
  const path = trace({ center, radius: R }, motion, COURSE, { restitution: 0.8 });
  for (const { from, to, fromT, toT, around } of path.legs) {
    const hit =
      !around && sweep({ center: from, radius: 0 }, vec.sub(to, from), { kind: 'circle', ...CUP });
    if (hit) return { path, dropsAt: fromT + hit.t * (toT - fromT) };
  }
  return { path };
}

/** One hole with curved banks. The guide shows only the first two bounces. */
export function MiniGolf(): ReactElement {
  const [ball, setBall] = useState(TEE);
  const [aim, setAim] = useState({ x: 40, y: 5 });
  const [strokes, setStrokes] = useState(0);
  const [clock, setClock] = useState<number | null>(null);
  const reducedMotion = useReducedMotion();

  const holed = ball === CUP.center;
  const motion = vec.scale(aim, POWER);
  const { path, dropsAt } = putt(ball, motion);
  const guide = trace({ center: ball, radius: R }, motion, COURSE, {
    restitution: 0.8,
    maxHits: 2,
  });
  // Even friction: the ball covers its path quickly at first, and slows to a stop.
  const covered = (seconds: number): number => 1 - (1 - Math.min(seconds / SECONDS_A_PUTT, 1)) ** 2;

  const finish = (): void => {
    setBall(dropsAt === undefined ? path.center : CUP.center);
    setStrokes(strokes + 1);
    setClock(null);
  };
  useAnimationFrame((seconds) => {
    const next = (clock ?? 0) + seconds;
    if (covered(next) >= (dropsAt ?? 1)) finish();
    else setClock(next);
  }, clock !== null);

  const restart = (): void => {
    setBall(TEE);
    setStrokes(0);
    setClock(null);
  };
  const aiming = clock === null && !holed;
  const away = Math.round(vec.distance(ball, CUP.center));

  return (
    <Figure
      title="The hairpin, par 2"
      view={{ x: -25, y: -20, width: 360, height: 200 }}
      status={
        holed ? `In the cup in ${strokes}!` : `Stroke ${strokes + 1}. The cup is ${away} away.`
      }
      footer={
        <Controls>
          <Button disabled={!aiming} onClick={() => (reducedMotion ? finish() : setClock(0))}>
            Putt
          </Button>
          <Button onClick={restart}>Start again</Button>
        </Controls>
      }
    >
      {COURSE.map((shape, index) => (
        <Obstacle key={index} shape={shape} color="teal" />
      ))}
      <Circle {...CUP} color="muted" fillOpacity={0.5} />
      <Label
        at={vec.add(CUP.center, { x: 0, y: -CUP.radius })}
        toward={{ x: 0, y: -1 }}
        text="cup"
        words
      />
      {aiming && <BouncePath trace={guide} color="muted" dash="dotted" />}
      {aiming && <Line points={[ball, vec.add(ball, aim)]} color="start" strokeWidth={2.5} />}
      <Ball
        center={clock === null ? ball : positionAt(path, covered(clock))}
        radius={R}
        fillOpacity={1}
      />
      <Handle
        label="Aim and strength"
        color="start"
        shape="dot"
        origin={ball}
        value={aim}
        onChange={setAim}
        constrain={clampToCircle(ball, LONGEST_AIM)}
        locked={!aiming}
        step={0.5}
      />
    </Figure>
  );
}
