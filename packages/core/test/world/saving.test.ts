import { readFileSync } from 'node:fs';
import { createWorld, restoreWorld, type World } from '@carom/core';
import { expect, test } from 'vitest';
import { errorOf, loosely } from '../support/errors.ts';
import { expectClose } from '../support/expect.ts';
import { faultInWorld, inPen } from '../support/judge-world.ts';
import { randomMachine } from '../support/machines.ts';
import { forSeeds, seeded } from '../support/random.ts';
import { at, circle } from '../support/shapes.ts';
import { body } from '../support/worlds.ts';

const fixture = (name: string) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

test('random machines keep their balls, their energy and their sensors true', () => {
  forSeeds(30, (random) => {
    expect(faultInWorld(randomMachine(random), inPen, 8)).toBeNull();
  });
});

test('a ball that its neighbours jostle along a wall does not creep into it', () => {
  expect(faultInWorld(randomMachine(seeded(1034)), inPen, 20)).toBeNull();
});

test('a machine has the same bits however it is cut, cloned, saved and read, with edits too', () => {
  forSeeds(40, (random) => {
    const scene = randomMachine(random);
    const whole = createWorld(scene);
    let world = createWorld(scene);
    for (const end of [0.25, 0.5, 0.75]) {
      const { status } = whole.advance(0.25, { maxEvents: 200_000 });
      if (status === 'jammed') return;
      expect(status).toBe('complete');
      for (let time = world.time; time < end; time = world.time) {
        const step = random() < 0.5 ? end - time : Math.min(end - time, 1 / 64);
        world.advance(step, { maxEvents: Math.floor(random(1, 3000)) });
        if (random() < 0.3) world = random() < 0.5 ? world.clone() : restoreWorld(world.save());
      }
      world.advance(0);
      expect(world.snapshot()).toEqual(whole.snapshot());
      for (const one of [whole, world]) {
        one.addObstacle(circle(500 * end, 0, 1));
        one.addBall(body(500 * end, -9, 1, 0, 30));
        one.move('pen', { by: at(1, 0), turnDeg: 2 }, 0.1);
      }
      world = restoreWorld(world.save());
    }
  });
});

test('a save of version 1 opens whole, and goes on as it did', () => {
  const world = restoreWorld(fixture('v1.save'));
  const { time, now, later } = JSON.parse(fixture('v1.expected'));
  expect(world.time).toBe(time);
  expectClose(world.snapshot(), now);
  expect(new Set(now.balls.map((_: unknown, index: number) => world.stateOf(index))).size).toBe(4);
  world.advance(0.25);
  expectClose(world.snapshot(), later, 0.1);
});

test('a damaged save is refused, whichever character has changed or is missing', () => {
  const text = fixture('v1.save').trim();
  forSeeds(200, (random) => {
    const place = Math.floor(random(16, text.length));
    const changed =
      text.slice(0, place) + (text[place] === '7' ? '8' : '7') + text.slice(place + 1);
    for (const damaged of [changed, text.slice(0, place)]) {
      expect(errorOf(() => restoreWorld(damaged)).message).toMatch(/^The saved world is damaged/);
    }
  });
  expect(errorOf(() => restoreWorld(text.replace(':1,', ':2,'))).code).toBe('newer-version');
  expect(errorOf(() => restoreWorld('{"version":1,"balls":[]}')).message).toMatch('world.save()');
  expect(errorOf(() => restoreWorld(' ')).code).toBe('empty');
  expect(errorOf(() => loosely(restoreWorld)({})).code).toBe('wrong-type');
});

test('a clone or a save made inside a listener reports the rest of that moment', () => {
  const balls = [body(-5, 0, 1, 1, 0), body(0, 0, 1), body(5, 0, 1, -1, 0)];
  const pockets = [-7, 7].map((x) => ({ ...circle(x, 9, 1), sensor: 'absorb' as const }));
  balls.push(body(-7, 9, 1), body(7, 9, 1));
  const heard: unknown[] = [];
  const copies: { from: number; heard: unknown[]; world: World }[] = [];
  const listening = (listener: (event: unknown) => void) => ({
    onImpact: listener,
    onSensor: listener,
  });
  const world: World = createWorld(
    { version: 2, balls, obstacles: pockets },
    listening((event) => {
      const from = heard.push(event);
      for (const isSaved of [false, true]) {
        const own: unknown[] = [];
        const options = listening((one) => own.push(one));
        const copy = isSaved ? restoreWorld(world.save(), options) : world.clone(options);
        copies.push({ from, heard: own, world: copy });
      }
    }),
  );
  world.advance(4);
  expect(heard).toHaveLength(4);
  for (const copy of copies) {
    copy.world.advance(4 - copy.world.time);
    expect(copy.heard).toEqual(heard.slice(copy.from));
  }
});

test('a ball in the tip of an ellipse too tight for it passes from end to end of its arcs', () => {
  const world = createWorld(randomMachine(seeded(3408)));
  expect(world.advance(3, { maxEvents: 50_000 }).status).toBe('complete');
});
