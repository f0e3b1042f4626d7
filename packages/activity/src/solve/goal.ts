import { vec, type Rect, type Scene, type SceneBall, type Vec } from '@carom/core';
import { ballIndex } from '../format/things.ts';
import type { GoalAsk } from '../format/types.ts';
import { viewOf } from '../format/view.ts';
import { Spoilt } from './flaw.ts';
import type { Budget } from './budget.ts';
import { shoot, withShot } from './shot.ts';

const SHOTS = 1500;
// Multiples of these fill a square evenly at every count, so a wide window is found early.
const PLASTIC = 1.324717957244746;
const STRIDES = [1 / PLASTIC, 1 / PLASTIC ** 2] as const;
// A shot counts only if it survives a slip of the hand this large: in degrees, and in radii.
const SLIP_DEG = 0.2;
const SLIP_RADII = 0.05;

function candidate(ask: GoalAsk, ball: SceneBall, area: Rect, count: number): Vec {
  const [across, down] = [(count * STRIDES[0]) % 1, (count * STRIDES[1]) % 1];
  if (ask.drag === 'position')
    return { x: area.x + across * area.width, y: area.y + down * area.height };
  const speed = vec.length(ball.velocity) || Math.hypot(area.width, area.height) / 2;
  return vec.fromDeg(360 * across, ask.drag === 'direction' ? speed : speed * 4 ** (2 * down - 1));
}

function slipsOf(ask: GoalAsk, ball: SceneBall, shot: Vec): Vec[] {
  return [-1, 1].map((side) =>
    ask.drag === 'position'
      ? vec.add(shot, vec.fromDeg(45, side * SLIP_RADII * ball.radius))
      : vec.rotate(shot, side * SLIP_DEG),
  );
}

const rounded = ({ x, y }: Vec): Vec => ({
  x: Number(x.toPrecision(4)),
  y: Number(y.toPrecision(4)),
});

/** Finds a response that reaches a goal, which also shows that a student can. */
export function solveGoal(
  scene: Scene,
  ask: GoalAsk,
  budget: Budget,
): { answer: Vec; time: number } {
  const own = shoot(scene, ask, budget);
  // A shot that is over at once starts in its target, where no other aim would help.
  const isInTarget = own.time === 0 && own.miss !== 'missed' && own.miss !== 'bounces';
  if (!own.miss || (isInTarget && ask.drag !== 'position')) throw new Spoilt('solved');
  const ball = scene.balls[ballIndex(scene, ask.ball)] as SceneBall;
  const area = viewOf(scene);
  const attempt = (shot: Vec): ReturnType<typeof shoot> =>
    shoot(withShot(scene, ask, shot), ask, budget);
  try {
    for (let count = 1; count <= SHOTS; count++) {
      const answer = rounded(candidate(ask, ball, area, count));
      const { time, miss } = attempt(answer);
      if (!miss && slipsOf(ask, ball, answer).every((slip) => !attempt(slip).miss))
        return { answer, time };
    }
  } catch (error) {
    if (!budget.isSpent) throw error;
  }
  throw new Spoilt('unreachable');
}
