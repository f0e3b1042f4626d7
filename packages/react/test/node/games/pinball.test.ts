import { vec, type Vec } from '@carom/core';
import type { NaiveWorld } from '@carom/react';
import { expect, test } from 'vitest';
import { PinballRules } from '../../../examples/games/pinball/rules.ts';
import { ballAt, PINBALL, SELF_LAUNCHING } from '../../../examples/games/pinball/table.ts';
import { FRAME_RATES, seeded, start } from './play.ts';

/** Games of random input. Raise it to hunt for a rare fault. */
const GAMES = Number(process.env.CAROM_GAMES ?? 6);
const TICK = 1 / 32;
type Table = ReturnType<typeof open>;

function open(frameRate = 32, scene = PINBALL, naive = false) {
  const rules = new PinballRules();
  rules.reset(naive);
  const game = start(scene, rules, frameRate, naive);
  const places = () =>
    Array.from({ length: game.world.ballCount }, (_, index) => game.world.ball(index).center);
  return { ...game, rules, places };
}

const droppedAt = (center: Vec) => ({ ...PINBALL, balls: [{ ...ballAt('ball-0', 0), center }] });

/** Plunges a waiting ball, and flips at most that come near. */
function playWell({ world, rules, run, places }: Table, random: () => number) {
  if (places().every(({ x, y }) => x > 46 && y > 80)) {
    rules.hold(world, 'plunger', true);
    run(TICK * Math.ceil(8 + 24 * random()));
    rules.hold(world, 'plunger', false);
    run(0.25);
  }
  for (const [flipper, x] of [
    ['left', 18.5],
    ['right', 27.5],
  ] as const) {
    const isNear = places().some((at) => vec.distance(at, { x, y: 86.5 }) < 4);
    rules.hold(world, flipper, isNear && random() < 0.8);
  }
  run(TICK);
}

/** Plays to the end, and for five seconds more. */
function wholeGame(frameRate: number, seed: number) {
  const table = open(frameRate);
  const { world, rules, run } = table;
  const random = seeded(seed);
  let [most, multiplier] = [0, 0];
  while (rules.state.news !== 'over' && world.time < 900) {
    playWell(table, random);
    most = Math.max(most, world.ballCount);
    multiplier = Math.max(multiplier, rules.state.multiplier);
  }
  const [{ state }, { time }] = [rules, world];
  rules.hold(world, 'plunger', true);
  run(5);
  expect([rules.state, world.ballCount]).toEqual([state, 0]);
  return { state, time, most, multiplier };
}

test('whole games end alike at two frame rates, with multiball and a multiplier among them', () => {
  let [most, multiplier] = [0, 0];
  // The play is chaotic, so no one seed is relied on to earn both.
  for (let seed = 1; seed <= 8 && (most < 3 || multiplier < 2); seed++) {
    const [slow, fast] = FRAME_RATES.map((frameRate) => wholeGame(frameRate, seed));
    expect(slow?.state).toMatchObject({ news: 'over', balls: 0, best: slow?.state.score });
    expect(fast).toEqual(slow);
    most = Math.max(most, slow?.most ?? 0);
    multiplier = Math.max(multiplier, slow?.multiplier ?? 0);
  }
  expect([most, multiplier > 1]).toEqual([3, true]);
});

test.each([
  ['left', 5.7],
  ['right', 40.3],
] as const)('the %s flipper cradles a ball, and then shoots it', (flipper, x) => {
  const { world, rules, run, places } = open(32, droppedAt({ x, y: 72 }));
  rules.hold(world, flipper, true);
  run(10);
  const cradled = places();
  run(5);
  expect([world.isAtRest, places()]).toEqual([true, cradled]);
  expect(cradled[0]?.y).toBeCloseTo(83.5, 0);
  rules.hold(world, flipper, false);
  run(13 * TICK);
  rules.hold(world, flipper, true);
  run(2 * TICK);
  expect(world.ball(0).velocity.y).toBeLessThan(-110);
});

test('a longer pull is a harder launch, and the gate lets no ball back', () => {
  const speeds = [0.25, 0.5, 1].map((seconds) => {
    const { world, rules, run } = open();
    rules.hold(world, 'plunger', true);
    run(seconds);
    rules.hold(world, 'plunger', false);
    run(2 * TICK);
    return -world.ball(0).velocity.y;
  });
  expect(speeds.map((speed) => Math.floor(speed / 20))).toEqual([6, 7, 8]);
  const { run, places } = open(32, droppedAt({ x: 48, y: 24 }));
  run(0.75);
  expect(places()[0]?.x).toBeLessThan(46);
});

test('a ball that drains early is given back, once', () => {
  const { world, rules, run } = open(32, droppedAt({ x: 23, y: 14 }));
  const drain = () => {
    world.updateBall(0, { center: { x: 23, y: 95 } });
    run(1);
  };
  run(TICK);
  world.updateBall(0, { center: { x: 18, y: 11 } });
  run(0.25);
  drain();
  expect(rules.state).toMatchObject({ news: 'saved', balls: 3 });
  drain();
  expect(rules.state).toMatchObject({ news: 'ready', balls: 2 });
});

test(
  'under random input no ball sticks, jams or leaves, and every game ends',
  { timeout: 20_000 * GAMES },
  () => {
    for (let seed = 1; seed <= GAMES; seed++) {
      const { world, rules, run, jams, places } = open();
      const random = seeded(seed);
      const off: Vec[] = [];
      while (rules.state.news !== 'over' && world.time < 900) {
        const control = (['left', 'right', 'left', 'right', 'plunger'] as const)[
          Math.floor(5 * random())
        ];
        rules.hold(world, control ?? 'left', random() < 0.5);
        run(TICK * Math.ceil(4 * random()));
        off.push(...places().filter((at) => at.x < 1.3 || at.x > 48.7 || at.y < 1.3));
      }
      expect([seed, rules.state.news, off, jams]).toEqual([seed, 'over', [], []]);
    }
  },
);

test('tested once a frame, the same table loses balls through its walls, and plays on', () => {
  const table = open(60, SELF_LAUNCHING, true);
  const random = seeded(1);
  while (table.rules.state.news !== 'over' && table.world.time < 600) {
    playWell(table, random);
    table.rules.noteEscapes(table.world, (table.world as NaiveWorld).escaped);
  }
  const { news, escaped, score } = table.rules.state;
  expect([news, escaped > 0, score > 0]).toEqual(['over', true, true]);
});
