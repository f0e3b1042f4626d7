import { createWorld, type Impact, type Scene } from '@carom/core';
import { expect, test } from 'vitest';
import {
  GAS_SCENE,
  HALF_PIPE_SCENE,
  NEWTONS_CRADLE_SCENE,
  PINBALL_SCENE,
} from '../../../src/index.ts';
import { Checkpoints } from '../../../src/simulation/playback/checkpoints.ts';
import { Playback } from '../../../src/simulation/playback/playback.ts';
import { ball, walls } from '../../../src/simulation/scenes/parts.ts';

/** A playback on a made-up device, where each look at the clock takes `cost` milliseconds. */
function open(scene: Scene, { frameRate = undefined as number | undefined, cost = 0.01 } = {}) {
  const device = { now: 0, cost };
  const playback = new Playback(scene, frameRate, () => (device.now += device.cost));
  const heard: Impact[] = [];
  playback.configure(2, (impact) => heard.push(impact));
  const play = (frames: number, speed = 1) => {
    for (let count = 0; count < frames; count++) {
      const began = device.now;
      playback.tick(1 / 60, speed);
      device.now = Math.max(device.now, began + 1000 / 60);
    }
  };
  const settle = () => {
    while (playback.standing.busy) play(1, 0);
  };
  return { playback, recording: playback.recording, device, heard, play, settle };
}

test.each([undefined, 30])(
  'a rewind gives the very state that was played, at frame rate %s',
  (frameRate) => {
    const { playback, recording, play, settle, heard } = open(GAS_SCENE, { frameRate, cost: 0.5 });
    const marks = [1, 2, 3, 4].map(() => {
      play(100);
      const { world } = recording;
      return { time: world.time, scene: world.snapshot(), impacts: world.impactCount };
    });
    expect(heard.length).toBe(recording.world.impactCount);
    const played = heard.length;
    for (const { time, scene, impacts } of [...marks.toReversed(), ...marks]) {
      playback.seek(time);
      settle();
      expect([recording.world.snapshot(), recording.world.impactCount]).toEqual([scene, impacts]);
    }
    expect(heard.length).toBe(played);
    playback.seek(0);
    expect(recording.world.snapshot()).toEqual(GAS_SCENE);
    expect(recording.reached).toBe(marks.at(-1)?.time);
  },
);

test('a trail after a rewind reaches back its full length, and turns at each impact', () => {
  const { playback, recording, play, settle, heard } = open(PINBALL_SCENE, { cost: 0.5 });
  play(600);
  playback.seek(6);
  settle();
  const times = recording.traces.trailsIn(recording.world)[0]?.map(({ time }) => time) ?? [];
  expect(times[0]).toBeCloseTo(4, 0);
  expect(times.at(-1)).toBe(6);
  const blows = heard.filter((impact) => impact.ball === 0 && impact.time > 4 && impact.time < 6);
  expect(blows.length).toBeGreaterThan(0);
  expect(times).toEqual(expect.arrayContaining(blows.map(({ time }) => time)));
});

test('steps visit the same impacts as the world, each once', () => {
  const { playback, settle } = open(PINBALL_SCENE, { cost: 3 });
  const world = createWorld(PINBALL_SCENE);
  for (let count = 0; count < 40; count++) {
    playback.step();
    settle();
    expect(playback.standing.impacts).toEqual(world.advanceToImpact(30).impacts);
  }
});

test('a step with no impact ahead stays where it is', () => {
  const { playback, recording, settle } = open({
    version: 1,
    balls: [ball([0, 0], 1, [1, 0])],
    obstacles: [],
  });
  playback.step();
  settle();
  expect([playback.standing.impacts, recording.world.time]).toEqual([[], 0]);
});

test('a slow device slows the clock, says so, skips nothing, and recovers', () => {
  const { playback, recording, device, play } = open(GAS_SCENE, { cost: 5 });
  play(100, 4);
  expect(playback.standing.slow).toBe(true);
  expect(device.now).toBeLessThan(100 * 40);
  const world = createWorld(GAS_SCENE);
  world.advance(recording.world.time);
  expect(recording.world.snapshot()).toEqual(world.snapshot());
  device.cost = 0.01;
  play(130);
  expect(playback.standing.slow).toBe(false);
});

test('a pause is not taken for slowness', () => {
  const { playback, device, play } = open(PINBALL_SCENE);
  play(30);
  playback.rest();
  device.now += 60_000;
  play(30);
  expect(playback.standing.slow).toBe(false);
});

test('a jam names its ball, and a rewind clears it', () => {
  const obstacles = [...walls([-5, -50], [-5, 50]), ...walls([5, -50], [5, 50])];
  const { playback, play } = open({
    version: 1,
    balls: [ball([50, 0], 5), ball([0, 0], 5, [10, 0])],
    obstacles,
  });
  play(2);
  expect(playback.standing.jammed).toBe(1);
  playback.seek(0);
  expect(playback.standing.jammed).toBeNull();
});

test('a run knows when it came to rest, however it gets there', () => {
  const puck: Scene = {
    version: 2,
    table: { sliding: 100 },
    balls: [ball([0, 0], 5, [125, 0])],
    obstacles: [],
  };
  const { playback, play, settle } = open(puck);
  play(70);
  expect(playback.standing.restedAt).toBeNull();
  play(10);
  expect(playback.standing.restedAt).toBeCloseTo(1.25, 9);
  for (const [time, restedAt] of [
    [1, null],
    [9, expect.closeTo(1.25, 9)],
    [0, null],
  ]) {
    playback.seek(time);
    settle();
    expect(playback.standing.restedAt).toEqual(restedAt);
  }

  const piston = walls([900, 0], [900, 9]).map((wall) => ({ ...wall, velocity: { x: 1, y: 0 } }));
  const driven = open({ ...puck, obstacles: piston });
  driven.play(100);
  expect(driven.playback.standing.restedAt).toBeNull();
});

test('the energy of a rolling ball counts its spin', () => {
  const { recording, play } = open(HALF_PIPE_SCENE);
  play(300);
  const [first, ...later] = recording.history.samples;
  for (const { energy } of later) expect(energy / (first?.energy ?? NaN)).toBeCloseTo(1, 3);
});

test.each([0, 0.25, 0.75])('onImpact may seek to %d', (time) => {
  const { playback, recording, play, settle, heard } = open(NEWTONS_CRADLE_SCENE);
  playback.configure(2, (impact) => {
    heard.push(impact);
    playback.seek(time);
  });
  for (let count = 0; count < 60 && heard.length === 0; count++) play(1);
  settle();
  expect([heard.length, recording.world.time]).toEqual([1, time]);
});

test('a long run keeps a bounded past that still spans it', () => {
  const { recording, play } = open(PINBALL_SCENE);
  play(500, 60);
  const { history, traces, world } = recording;
  expect(world.time).toBeCloseTo(500);
  expect(history.samples.length).toBeLessThanOrEqual(4096);
  expect(history.samples[0]?.time).toBe(0);
  expect(traces.trailsIn(world)[0]?.length).toBeLessThan(200);
  for (const { energy } of history.samples)
    expect(energy / history.measure(world).energy).toBeCloseTo(1, 6);

  const run = createWorld(PINBALL_SCENE);
  const checkpoints = new Checkpoints(run.clone());
  for (let count = 0; count < 2000; count++) checkpoints.offer((run.advance(0.1), run), 20);
  const kept = new Set(Array.from({ length: 2000 }, (_, index) => checkpoints.before(index / 10)));
  expect(kept.size).toBeGreaterThan(20);
  expect(kept.size).toBeLessThanOrEqual(65);
});
