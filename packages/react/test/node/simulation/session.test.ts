import type { Scene } from '@carom/core';
import { expect, test, vi } from 'vitest';
import type { GameOptions } from '../../../src/index.ts';
import { Session } from '../../../src/simulation/game/session.ts';
import { ball, walls } from '../../../src/simulation/scenes/parts.ts';

const TABLE: Scene = {
  version: 2,
  table: { sliding: 100 },
  balls: [{ ...ball([0, 0], 5), id: 'puck' }],
  obstacles: walls([30, -50], [30, 50]).map((wall) => ({ ...wall, id: 'wall' })),
};
const SHOVE = { velocity: { x: 100, y: 0 } };

function open(options: GameOptions = {}, scene = TABLE) {
  const session = new Session();
  session.configure(options);
  session.start(scene, options.frameRate);
  const play = (frames: number) => {
    for (let count = 0; count < frames; count++) session.tick(1 / 60);
  };
  return { session, world: session.world, play };
}

test.each([undefined, 240])(
  'an edit wakes a game, which rests once, at frame rate %s',
  async (frameRate) => {
    const onRest = vi.fn<() => void>();
    const { session, world, play } = open({ onRest, frameRate });
    const [renders, repaints] = [vi.fn<() => void>(), vi.fn<() => void>()];
    session.changes.subscribe(renders);
    session.frames.subscribe(repaints);
    expect(session.standing).toMatchObject({ idle: true, atRest: true });

    world.updateBall('puck', SHOVE);
    world.updateBall('puck', { color: 'red' });
    await Promise.resolve();
    expect([session.standing.idle, repaints.mock.calls.length]).toEqual([false, 1]);
    play(200);
    expect(session.standing).toMatchObject({ idle: true, atRest: true });
    expect([onRest, renders].map(({ mock }) => mock.calls.length)).toEqual([1, 2]);
    // It slides 50: 25 to the wall, and 25 back.
    expect(world.ball('puck').center.x).toBeCloseTo(0, 0);

    world.move('wall', { by: { x: 10, y: 0 } }, 0.5);
    await Promise.resolve();
    expect(session.standing).toMatchObject({ idle: false, atRest: true });
    play(40);
    expect([session.standing.idle, onRest.mock.calls.length]).toEqual([true, 1]);
  },
);

test('a listener may restart the game, and the old world is heard no more', () => {
  const onImpact = vi.fn<() => void>(() => session.start(TABLE, undefined));
  const { session, world, play } = open({ onImpact });
  world.updateBall('puck', SHOVE);
  play(60);
  expect([onImpact.mock.calls.length, world.ball('puck').center]).toEqual([1, { x: 0, y: 0 }]);
});

test('a game goes on from a save, and a bad one is its error', () => {
  const { session, world, play } = open();
  world.updateBall('puck', SHOVE);
  play(10);
  const saved = world.save();
  play(100);
  const end = world.snapshot();
  session.start(saved, undefined);
  play(100);
  expect(world.snapshot()).toEqual(end);
  session.start(saved.slice(0, -9), undefined);
  expect([session.standing.error?.name, world.ballCount]).toEqual(['CaromError', 0]);
});

test('a crushed ball is reported once, and removing it frees the game', () => {
  const obstacles = [...TABLE.obstacles, ...walls([-10, -50], [-10, 50])];
  const onJam = vi.fn<() => void>();
  const { session, world, play } = open({ onJam }, { ...TABLE, obstacles, restitution: 0 });
  world.move('wall', { by: { x: -60, y: 0 } }, 1);
  play(90);
  expect([session.standing.jammed, onJam.mock.calls.length]).toEqual([0, 1]);
  world.removeBall('puck');
  play(1);
  expect(session.standing.jammed).toBeNull();
});

test('reading the world asks for no repaint, so a painter may read it', async () => {
  const { session, world } = open();
  const repaints = vi.fn<() => void>();
  session.frames.subscribe(repaints);
  world.movedWalls();
  world.snapshot();
  world.clone().advance(1);
  await Promise.resolve();
  expect(repaints).not.toHaveBeenCalled();
  world.move('wall', { by: { x: 1, y: 0 } }, 1);
  await Promise.resolve();
  expect(repaints).toHaveBeenCalledOnce();
});
