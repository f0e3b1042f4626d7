import type { Scene } from '@carom/core';
import * as kit from '@carom/react';
import { BLANK_VIEW } from '../scene/measures.ts';
import { PLAIN_LOOK, type Look, type Switch } from '../state/look.ts';
import type { Words } from './words/en.ts';

export interface Starter {
  readonly name: keyof Words['starters'];
  readonly scene: Scene;
  readonly look: Look;
}

const BLANK: Scene = { version: 1, view: BLANK_VIEW, balls: [], obstacles: [] };

const BOWL: Scene = {
  ...BLANK,
  balls: [{ center: { x: 136, y: 26 }, radius: 10, velocity: { x: -30, y: 160 } }],
  obstacles: [{ kind: 'arc', center: { x: 170, y: 84 }, radius: 70, startDeg: 350, endDeg: 190 }],
};

const CORNER: Scene = {
  ...BLANK,
  balls: [{ center: { x: 50, y: 100 }, radius: 14, velocity: { x: 255, y: 0 } }],
  obstacles: [
    { kind: 'segment', start: { x: 160, y: 30 }, end: { x: 260, y: 100 } },
    { kind: 'segment', start: { x: 160, y: 170 }, end: { x: 260, y: 100 } },
  ],
};

const THIN_WALL: Scene = {
  ...BLANK,
  balls: [{ center: { x: 50, y: 120 }, radius: 14, velocity: { x: 240, y: -40 } }],
  obstacles: [{ kind: 'segment', start: { x: 180, y: 30 }, end: { x: 180, y: 170 } }],
};

function sweep(name: Starter['name'], scene: Scene, ...show: Switch[]): Starter {
  return { name, scene, look: { ...PLAIN_LOOK, show } };
}

function run(name: Starter['name'], scene: Scene, ...show: Switch[]): Starter {
  return { name, scene, look: { ...PLAIN_LOOK, mode: 'simulation', show } };
}

export const STARTERS: readonly Starter[] = [
  sweep('blank', BLANK),
  sweep('pegs', kit.SWEPT_BALLS_SCENE),
  sweep('arc', kit.BALL_ARC_SCENE),
  sweep('bowl', BOWL, 'bounce'),
  sweep('corner', CORNER),
  sweep('thinWall', THIN_WALL, 'endsOnly'),
  run('cradle', kit.NEWTONS_CRADLE_SCENE),
  run('pool', kit.POOL_BREAK_SCENE),
  run('galton', kit.GALTON_BOARD_SCENE),
  run('stadium', kit.STADIUM_SCENE, 'trails'),
  run('gas', kit.GAS_SCENE, 'plots'),
  run('pi', kit.PI_SCENE),
  run('pinball', kit.PINBALL_SCENE, 'trails'),
  run('halfPipe', kit.HALF_PIPE_SCENE, 'trails'),
  run('rings', kit.SPINNING_RINGS_SCENE, 'trails'),
  run('piston', kit.PISTON_SCENE),
  run('gate', kit.SWINGING_GATE_SCENE),
  run('marbles', kit.MARBLE_RUN_SCENE),
  run('ellipse', kit.ELLIPTICAL_BILLIARD_SCENE, 'trails'),
  run('mirror', kit.PARABOLIC_MIRROR_SCENE, 'trails'),
  run('coaster', kit.ROLLER_COASTER_SCENE),
  run('slides', kit.THREE_SLIDES_SCENE, 'trails'),
];
