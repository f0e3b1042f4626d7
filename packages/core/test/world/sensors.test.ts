import { createWorld, type Scene, type SensorEvent, type World } from '@carom/core';
import { expect, test } from 'vitest';
import { expectClose } from '../support/expect.ts';
import { arc, at, circle, segment } from '../support/shapes.ts';
import { body, sceneOf } from '../support/worlds.ts';

function sensed(scene: Scene) {
  const events: SensorEvent[] = [];
  const world = createWorld(scene, { onSensor: (event) => events.push(event) });
  const timesOver = (seconds: number) => {
    expect(world.advance(seconds).status).toBe('complete');
    return events.map(({ phase, time }) => [phase, time]);
  };
  return { world, events, timesOver };
}

const ball = body(0, 0, 1, 1);

test.each<[string, Partial<Scene>]>([
  ['a disc', { obstacles: [{ ...circle(20, 0, 10), sensor: true }] }],
  ['a ring', { obstacles: [{ ...arc(20, 0, 10, 0, 360), sensor: true }] }],
  ['a segment, end on', { obstacles: [{ ...segment(10, 0, 30, 0), sensor: true }] }],
  ['a box', { outlines: [{ kind: 'box', center: at(20, 0), width: 20, height: 9, sensor: true }] }],
  [
    'an ellipse',
    { outlines: [{ kind: 'ellipse', center: at(20, 0), radiusX: 10, radiusY: 5, sensor: true }] },
  ],
])('%s is entered once and left once', (_, walls) => {
  const { world, timesOver } = sensed(sceneOf([ball], [], walls));
  expectClose(
    timesOver(50),
    [
      ['enter', 9],
      ['leave', 31],
    ],
    1e-6,
  );
  expect(world.impactCount).toBe(0);
});

test('a sensor that moves or turns finds a ball that is still', () => {
  const still = body(10, 0, 1);
  const scanner = { ...circle(0, 0, 2), velocity: at(1, 0), sensor: true };
  expectClose(
    sensed(sceneOf([still], [scanner])).timesOver(50),
    [
      ['enter', 7],
      ['leave', 13],
    ],
    1e-6,
  );
  const radar = { ...segment(0, 0, 0, -20), pivot: at(0, 0), spinDegPerSec: 1, sensor: true };
  const half = (Math.asin(0.1) * 180) / Math.PI;
  expectClose(
    sensed(sceneOf([still], [radar])).timesOver(200),
    [
      ['enter', 90 - half],
      ['leave', 90 + half],
    ],
    1e-6,
  );
});

test('a ball that starts inside has entered, and an edit can take it out', () => {
  const { world, timesOver } = sensed(
    sceneOf([body(0, 0, 1)], [{ ...circle(0, 0, 9), sensor: true }]),
  );
  timesOver(1);
  world.updateBall(0, { center: at(50, 0) });
  expect(timesOver(1)).toEqual([
    ['enter', 0],
    ['leave', 1],
  ]);
});

test('a stack that rolls through a gate is counted in and out', () => {
  const balls = [0, 1, 2, 3].map((i) => body(14.2 * i, 2 * i - 7.1, 7));
  const walls = [segment(-70, -10, 700, 100), { ...segment(200, -50, 200, 50), sensor: true }];
  const { timesOver } = sensed(
    sceneOf(balls, walls, { gravity: at(0, 500), friction: 0.3, restitution: 0.3 }),
  );
  const phases = timesOver(5).map(([phase]) => phase);
  expect(phases).toHaveLength(8);
  expect(phases.filter((phase) => phase === 'enter')).toHaveLength(4);
});

test('a pocket takes its ball before the listener hears, which may put it back', () => {
  const events: SensorEvent[] = [];
  const rests: number[] = [];
  const scene = sceneOf(
    [{ ...ball, id: 'cue', color: 'white' }, body(0, 9, 1)],
    [{ ...circle(10, 0, 2), id: 'corner', sensor: 'absorb' }],
  );
  const world: World = createWorld(scene, {
    onSensor: (event) => {
      events.push(event);
      expect(world.ballCount).toBe(1);
      world.addBall({ ...body(0, 0, 1), id: 'cue' });
    },
    onRest: (time) => rests.push(time),
  });
  world.advance(20);
  expect(events).toEqual([
    {
      time: 7,
      phase: 'enter',
      ball: 0,
      ballId: 'cue',
      other: { kind: 'obstacle', index: 0, id: 'corner' },
      absorbed: { ...body(7, 0, 1, 1), id: 'cue', color: 'white' },
    },
  ]);
  expect(world.find('cue')).toEqual({ kind: 'ball', index: 1, id: 'cue' });
  expect(rests).toEqual([7]);
});
