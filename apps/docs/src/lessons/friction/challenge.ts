import type { Scene } from '@carom/core';
import { running } from '../../parts/motion/players.ts';
import { run } from '../../parts/motion/run.ts';
import type { Puzzle } from '../../parts/page/toy.ts';
import { ballAt, nth } from '../../parts/scenes.ts';
import { shotScene } from './scenes.ts';

const SECONDS = 4;
const shot = shotScene(30, true);
const { center: onPath } = nth(run(shot, 2.8).balls, 0);
const scene: Scene = { ...shot, balls: [...shot.balls, ballAt(onPath.x, 84, 0, 0, 9)] };

/** A carom: the cue ball hits one ball and then another. */
export const CHALLENGE: Puzzle = {
  scene,
  free: ['balls.2.center'],
  track: [
    { x: onPath.x, y: 12 },
    { x: onPath.x, y: 158 },
  ],
  arrows: true,
  play: running(SECONDS),
  isMet: (tried) =>
    run(tried, SECONDS).impacts.some(({ ball, other }) => ball === 0 && other.index === 2),
  answer: { 'balls.2.center': onPath },
};
