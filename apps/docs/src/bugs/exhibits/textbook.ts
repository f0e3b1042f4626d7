/* oxlint-disable import/default -- the bundler gives a "?raw" import its default: the text of the file */
import type { Scene } from '@carom/core';
import { sweepArc } from '../code/arc.ts';
import { sweepPeg as betweenFrames } from '../code/faulty/between-frames.ts';
import betweenFramesSource from '../code/faulty/between-frames.ts?raw';
import { sweepInside as bigBall } from '../code/faulty/big-ball.ts';
import bigBallSource from '../code/faulty/big-ball.ts?raw';
import { isOnArc as chord } from '../code/faulty/chord.ts';
import chordSource from '../code/faulty/chord.ts?raw';
import { sweepPeg as farAway } from '../code/faulty/far-away.ts';
import farAwaySource from '../code/faulty/far-away.ts?raw';
import { sweepWall as greedyEnd } from '../code/faulty/greedy-end.ts';
import greedyEndSource from '../code/faulty/greedy-end.ts?raw';
import { sweepPeg as noMotion } from '../code/faulty/no-motion.ts';
import noMotionSource from '../code/faulty/no-motion.ts?raw';
import { sweepPeg as startsInside } from '../code/faulty/starts-inside.ts';
import startsInsideSource from '../code/faulty/starts-inside.ts?raw';
import { sweepInside as tangent } from '../code/faulty/tangent.ts';
import tangentSource from '../code/faulty/tangent.ts?raw';
import { sweepInside as mendedInside } from '../code/mended/inside.ts';
import mendedInsideSource from '../code/mended/inside.ts?raw';
import { isOnArc as mendedOnArc } from '../code/mended/on-arc.ts';
import mendedOnArcSource from '../code/mended/on-arc.ts?raw';
import { sweepPeg as mendedPeg } from '../code/mended/peg.ts';
import mendedPegSource from '../code/mended/peg.ts?raw';
import { sweepWall as mendedWall } from '../code/mended/wall.ts';
import mendedWallSource from '../code/mended/wall.ts?raw';
import { arc, at, BALL_HANDLES, type Exhibit, peg, sceneOf, wall } from './exhibit.ts';
import { asKind, solverSweep, type Sweep, untilHit } from './outcome.ts';
import { firedFrom } from './range.ts';

type Code = readonly [source: string, sweep: Sweep];

const onPeg = (source: string, code: typeof mendedPeg): Code => [
  source,
  (ball, v, shape) => code(ball, v, asKind('circle', shape)),
];
const onWall = (source: string, code: typeof mendedWall): Code => [
  source,
  (ball, v, shape) => code(ball, v, asKind('segment', shape)),
];
const onArc = (source: string, part: Parameters<typeof sweepArc>[3]): Code => [
  source,
  (ball, v, shape) => sweepArc(ball, v, asKind('arc', shape), part),
];

function sweeps(
  faulty: Code,
  mended: Code,
  frames: number = 1,
): Pick<Exhibit, 'faulty' | 'mended' | 'solver'> {
  return {
    faulty: { source: faulty[0], run: untilHit(faulty[1], frames) },
    mended: { source: mended[0], run: untilHit(mended[1], frames) },
    solver: untilHit(solverSweep, frames),
  };
}

const PEG = onPeg(mendedPegSource, mendedPeg);
const INSIDE = onArc(mendedInsideSource, { sweepInside: mendedInside });
const PEG_HANDLES = [...BALL_HANDLES, 'obstacles.0.center'];
const LEDGE = wall(at(20, 100), at(130, 100));
const BOWL = arc(at(100, 55), 70, 0, 180);
const SMALL_CUP = arc(at(60, 75), 15, 270, 90);
const FAR_SHOT: Scene = sceneOf(at(0, 65), 12, at(0, 0), peg(at(130, 85), 30));

/** The ways in which the textbook's recipe goes wrong when it is coded word for word. */
export const TEXTBOOK = {
  'between-frames': {
    ...sweeps(onPeg(betweenFramesSource, betweenFrames), PEG, 4),
    scene: sceneOf(at(30, 75), 15, at(180, 0), peg(at(155, 75), 20)),
    hiding: sceneOf(at(30, 75), 15, at(180, 0), peg(at(145, 75), 20)),
    handles: PEG_HANDLES,
    grid: 5,
  },
  'starts-inside': {
    ...sweeps(onPeg(startsInsideSource, startsInside), PEG),
    scene: sceneOf(at(70, 80), 18, at(135, -20), peg(at(115, 85), 35)),
    hiding: sceneOf(at(35, 80), 18, at(170, -20), peg(at(115, 85), 35)),
    handles: PEG_HANDLES,
  },
  'greedy-end': {
    ...sweeps(onWall(greedyEndSource, greedyEnd), onWall(mendedWallSource, mendedWall)),
    scene: sceneOf(at(60, 90), 24, at(145, -15), LEDGE),
    hiding: sceneOf(at(60, 90), 24, at(130, -55), LEDGE),
    handles: BALL_HANDLES,
  },
  chord: {
    ...sweeps(
      onArc(chordSource, { isOnArc: chord }),
      onArc(mendedOnArcSource, { isOnArc: mendedOnArc }),
    ),
    scene: sceneOf(at(25, 100), 13, at(190, -20), arc(at(135, 80), 45, 270, 630)),
    hiding: sceneOf(at(25, 100), 13, at(190, -20), arc(at(135, 80), 45, 270, 600)),
    handles: BALL_HANDLES,
    gapHandle: 'obstacles.0.endDeg',
  },
  'big-ball': {
    ...sweeps(onArc(bigBallSource, { sweepInside: bigBall }), INSIDE),
    scene: sceneOf(at(80, 75), 55, at(100, 0), SMALL_CUP),
    hiding: sceneOf(at(80, 75), 25, at(100, 0), SMALL_CUP),
    handles: [...BALL_HANDLES, 'balls.0.radius'],
  },
  tangent: {
    ...sweeps(onArc(tangentSource, { sweepInside: tangent }), INSIDE),
    scene: sceneOf(at(100, 110), 15, at(110, 0), BOWL),
    hiding: sceneOf(at(100, 100), 15, at(110, 0), BOWL),
    handles: BALL_HANDLES,
    grid: 5,
  },
  'no-motion': {
    ...sweeps(onPeg(noMotionSource, noMotion), PEG),
    scene: sceneOf(at(65, 75), 18, at(0, 0), peg(at(170, 75), 30)),
    hiding: sceneOf(at(65, 75), 18, at(40, -30), peg(at(170, 75), 30)),
    handles: ['balls.0.velocity', 'obstacles.0.center'],
    grid: 5,
  },
  'far-away': {
    ...sweeps(onPeg(farAwaySource, farAway), PEG),
    scene: firedFrom(10, FAR_SHOT),
    hiding: firedFrom(3, FAR_SHOT),
    handles: ['obstacles.0.center'],
    hasRange: true,
  },
} satisfies Record<string, Exhibit>;
