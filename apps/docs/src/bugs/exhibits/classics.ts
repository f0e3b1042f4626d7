/* oxlint-disable import/default -- the bundler gives a "?raw" import its default: the text of the file */
import type { Scene } from '@carom/core';
import type { Frame } from '../code/body.ts';
import { frame as ghostBump } from '../code/faulty/ghost-bump.ts';
import ghostBumpSource from '../code/faulty/ghost-bump.ts?raw';
import { frame as jitter } from '../code/faulty/jitter.ts';
import jitterSource from '../code/faulty/jitter.ts?raw';
import { wallsOf as polygon } from '../code/faulty/polygon.ts';
import polygonSource from '../code/faulty/polygon.ts?raw';
import { frame as sticking } from '../code/faulty/sticking.ts';
import stickingSource from '../code/faulty/sticking.ts?raw';
import { frame as mendedFrame } from '../code/mended/frame.ts';
import mendedFrameSource from '../code/mended/frame.ts?raw';
import { wallsOf as outline } from '../code/mended/outline.ts';
import outlineSource from '../code/mended/outline.ts?raw';
import { arc, at, BALL_HANDLES, type Exhibit, sceneOf, wall } from './exhibit.ts';
import { asKind, bounceOff, gameLoop, type Run, shapeOf, solverFrame } from './outcome.ts';

function loops(
  source: string,
  faulty: Frame,
  frames: number,
): Pick<Exhibit, 'faulty' | 'mended' | 'solver'> {
  return {
    faulty: { source, run: gameLoop(faulty, frames) },
    mended: { source: mendedFrameSource, run: gameLoop(mendedFrame, frames) },
    solver: gameLoop(solverFrame, frames),
  };
}

function offWalls(wallsOf: typeof outline): Run {
  return (scene) => {
    const standIns = wallsOf(asKind('arc', shapeOf(scene)));
    return { ...bounceOff(standIns, scene), standIns };
  };
}

const dull = (scene: Scene): Scene => ({ ...scene, restitution: 0.5 });
const heavy = (pull: number, scene: Scene): Scene => ({
  ...scene,
  gravity: at(0, pull),
  restitution: 0,
});

const SHELF = wall(at(10, 85), at(230, 85));
const FLOOR = wall(at(5, 110), at(235, 110));
// Left first, then right: one flat floor, with a joint in it.
const TILES = [wall(at(5, 110), at(112, 110)), wall(at(112, 110), at(235, 110))];
const BOWL = arc(at(90, 75), 65, 270, 90);

/** The faults that every game's forum has seen. */
export const CLASSICS = {
  sticking: {
    ...loops(stickingSource, sticking, 10),
    scene: dull(sceneOf(at(25, 22), 14, at(185, 115), SHELF)),
    hiding: dull(sceneOf(at(25, 22), 14, at(185, 30), SHELF)),
    handles: BALL_HANDLES,
  },
  jitter: {
    ...loops(jitterSource, jitter, 30),
    scene: heavy(150, sceneOf(at(30, 94), 16, at(180, 0), FLOOR)),
    hiding: heavy(150, sceneOf(at(30, 60), 16, at(180, -50), FLOOR)),
    handles: BALL_HANDLES,
  },
  'ghost-bump': {
    ...loops(ghostBumpSource, ghostBump, 10),
    scene: heavy(200, sceneOf(at(30, 96), 14, at(190, 0), ...TILES)),
    hiding: heavy(200, sceneOf(at(26.5, 96), 14, at(190, 0), ...TILES)),
    handles: BALL_HANDLES,
  },
  polygon: {
    faulty: { source: polygonSource, run: offWalls(polygon) },
    mended: { source: outlineSource, run: offWalls(outline) },
    solver: (scene) => bounceOff(scene.obstacles, scene),
    scene: sceneOf(at(20, 20), 8, at(205, 97), BOWL),
    hiding: sceneOf(at(20, 20), 8, at(110, 55), BOWL),
    handles: BALL_HANDLES,
  },
} satisfies Record<string, Exhibit>;
