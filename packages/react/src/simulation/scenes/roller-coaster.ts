import { vec, type Scene, type Vec } from '@carom/core';
import { ball } from './parts.ts';

const RADIUS = 8;
const GRAVITY = 400;
const LOOP = 44;
/** How far the ball flies where the track crosses itself: just enough to let it through the other way. */
const GAP = 2.75 * RADIUS;

const pair = ({ x, y }: Vec): string => `${Number(x.toFixed(10))} ${Number(y.toFixed(10))}`;

/** The rail under a ball that starts at rest at the origin: a drop, a loop, and a way out on the level. */
function loopTheLoop(): string {
  let [center, deg] = [{ x: 0, y: 0 }, 60];
  const rail = (): string => pair(vec.add(center, vec.fromDeg(deg + 90, RADIUS)));
  const straight = (length: number): string => {
    center = vec.add(center, vec.fromDeg(deg, length));
    return `L ${rail()}`;
  };
  const bend = (radius: number, turn: number): string => {
    const middle = vec.add(center, vec.fromDeg(deg - 90, radius));
    center = vec.add(middle, vec.fromDeg((deg -= turn) + 90, radius));
    return `A ${radius + RADIUS} ${radius + RADIUS} 0 ${Number(turn > 180)} 0 ${rail()}`;
  };
  // The rail goes on where the ball's parabola has got to, and in its direction.
  const jump = (): string => {
    const speed = Math.sqrt(2 * GRAVITY * center.y);
    const [before, time] = [vec.fromDeg(deg, speed), GAP / speed];
    const after = { x: before.x, y: before.y + GRAVITY * time };
    [center, deg] = [vec.addScaled(center, vec.add(before, after), time / 2), vec.toDeg(after)];
    return `M ${rail()}`;
  };
  const down = [straight(-20).replace('L', 'M'), straight(175), bend(90, 107), jump()];
  // The loop's centre stands over the middle of the gap.
  const { x: cos, y: sin } = vec.fromDeg(deg);
  const side = (-LOOP * sin) / cos - GAP / 2;
  const climb = (360 - deg) % 360;
  const round = [straight(side), bend(LOOP, 360 - 2 * climb), straight(side), jump()];
  return [...down, ...round, bend(90, deg)].join(' ');
}

function build(): Scene {
  const hill = 'c 60 0 100 -150 180 -150 s 120 150 180 150 h 50';
  return {
    version: 2,
    view: { x: -34, y: -34, width: 764, height: 244 },
    balls: [ball([0, 0], RADIUS)],
    obstacles: [],
    outlines: [{ kind: 'path', d: `${loopTheLoop()} ${hill} v -30` }],
    gravity: { x: 0, y: GRAVITY },
    restitution: 0,
  };
}

/** A ball slides down, round a loop and over a hill, and loses no energy until it meets the buffer. */
export const ROLLER_COASTER_SCENE: Scene = /* @__PURE__ */ build();
