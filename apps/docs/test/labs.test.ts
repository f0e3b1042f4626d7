// The labs' expected results come from the textbook. Here each is measured in the world, as its steps say.
import { BALL_QUANTITIES, createWorld, totalOf, vec, withValue } from '@carom/core';
import type { Impact, Scene } from '@carom/core';
import { LAB_SCENES } from '@carom/react';
import { expect, test } from 'vitest';
import { EXPECTED, LOOKS } from '../src/labs/labs.ts';
import { centerOfMass, energyOf, momentumOf } from '../src/lessons/momentum/totals.ts';
import { embedQuery, lookInProps, lookInQuery, propsOf } from '../src/playground/share/settings.ts';

const near = (results: Record<string, number>) =>
  Object.fromEntries(
    Object.entries(results).map(([name, value]) => [name, expect.closeTo(value, 6)]),
  );

function run(scene: Scene, seconds: number) {
  const [impacts, entries]: [Impact[], number[]] = [[], []];
  const world = createWorld(scene, {
    onImpact: (one) => impacts.push(one),
    onSensor: ({ time }) => entries.push(time),
  });
  expect(world.advance(seconds).status).toBe('complete');
  const { balls } = world.snapshot();
  const energy = balls.reduce(
    (sum, { mass = 1, velocity }) => sum + (mass * vec.dot(velocity, velocity)) / 2,
    0,
  );
  return { impacts, entries, energy, world };
}

test('carts', () => {
  const { world, impacts } = run(LAB_SCENES.carts, 2);
  const stuck = run(withValue(LAB_SCENES.carts, 'restitution', 0), 2);
  const [a, b] = [world.ball(0).velocity.x, world.ball(1).velocity.x];
  expect({
    a,
    b,
    momentum: a + 2 * b,
    impulse: impacts[0]?.impulse,
    together: stuck.world.ball(0).velocity.x,
    lost: 1.125 - stuck.energy,
  }).toEqual(near(EXPECTED.carts));
});

test('a glancing collision', () => {
  const { world } = run(LAB_SCENES.glancing, 2);
  const [a, b] = [world.ball(0).velocity, world.ball(1).velocity];
  const deg = ({ x, y }: typeof a) => (Math.atan2(y, x) * 180) / Math.PI;
  expect({ a: vec.length(a), b: vec.length(b), aDeg: deg(a), bDeg: -deg(b) }).toEqual(
    near(EXPECTED.glancing),
  );
});

test('a bounce', () => {
  const [time = NaN, second = NaN] = run(LAB_SCENES.bounce, 2).impacts.map((one) => one.time);
  const ballAt = (at: number) => run(LAB_SCENES.bounce, at).world.ball(0);
  const [down, up] = [-ballAt(time - 1e-9).velocity.y, ballAt(time + 1e-9).velocity.y];
  expect({
    time,
    down,
    up,
    g: 4 / time ** 2,
    e: up / down,
    peak: ballAt((time + second) / 2).center.y,
  }).toEqual(near(EXPECTED.bounce));
});

test('the race, whatever the hoop weighs', () => {
  const [sphere, disc, hoop] = run(withValue(LAB_SCENES.race, 'balls.2.mass', 5), 3).entries;
  const sliding = run(withValue(LAB_SCENES.race, 'friction', 0), 3).entries.at(-1);
  expect({ sphere, disc, hoop, sliding }).toEqual(near(EXPECTED.race));
});

test('the loop', () => {
  const from = (y: number) => withValue(LAB_SCENES.loop, 'balls.0.center.y', y);
  const { least, top, leaves } = EXPECTED.loop;
  expect([least - 0.02, least].map((y) => run(from(y), 3).impacts.length > 0)).toEqual([
    true,
    false,
  ]);
  const [high, low] = [createWorld(LAB_SCENES.loop), createWorld(from(0.8))];
  while (high.ball(0).center.x < 2) high.advance(1e-3);
  while (high.ball(0).center.x > 1.9) high.advance(1e-4);
  expect(vec.length(high.ball(0).velocity)).toBeCloseTo(top, 4);
  while (low.ball(0).center.x < 2) low.advance(1e-3);
  while (low.stateOf(0) === 'riding') low.advance(1e-4);
  expect(low.ball(0).center.y).toBeCloseTo(leaves, 3);
});

test('the gas, to the 5% that the page allows', () => {
  const pressure = (x: number) =>
    run(withValue(LAB_SCENES.gas, 'outlines.piston.center.x', x), 20)
      .impacts.filter(({ other }) => other.kind === 'obstacle' && other.index === 0)
      .reduce((sum, { impulse }) => sum + impulse / (20 * 0.5), 0);
  const squeezed = run(withValue(LAB_SCENES.gas, 'outlines.piston.velocity.x', -0.04), 10).energy;
  const { wide, narrow } = EXPECTED.gas;
  for (const share of [
    pressure(1.02) / wide,
    pressure(0.52) / narrow,
    squeezed / EXPECTED.gas.squeezed,
  ])
    expect(Math.abs(share - 1)).toBeLessThan(0.05);
});

test('the sums that the momentum lesson prints agree with the laboratory’s', () => {
  const { balls } = run(withValue(LAB_SCENES.glancing, 'balls.1.mass', 0.7), 2).world.snapshot();
  const { x, y, px, py, kineticEnergy } = BALL_QUANTITIES;
  const [center, momentum] = [centerOfMass(balls), momentumOf(balls)];
  expect([center.x, center.y, momentum.x, momentum.y, energyOf(balls)]).toEqual(
    [x, y, px, py, kineticEnergy].map((rule) => expect.closeTo(totalOf(rule, balls), 12)),
  );
});

test.each(Object.entries(LOOKS))(
  'the settings of %s come back from a link and from code',
  (_, look) => {
    expect(lookInQuery(embedQuery(look, 'en'))).toEqual(look);
    expect(lookInProps(propsOf(look, 'en').join(' '), 'simulation')).toEqual(look);
  },
);
