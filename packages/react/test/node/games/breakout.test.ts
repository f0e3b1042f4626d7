import { expect, test } from 'vitest';
import { BREAKOUT, PADDLE, RADIUS, WIDTH } from '../../../examples/games/breakout/court.ts';
import { BreakoutRules, steer } from '../../../examples/games/breakout/rules.ts';
import { FRAME_RATES, seeded, start } from './play.ts';

const GAMES = Number(process.env.CAROM_GAMES ?? 6);

/** Plays to the end and for five seconds more. `aim` sends the paddle, given the lowest ball. */
function play(frameRate: number, aim: (ball: { x: number; y: number }) => number) {
  const rules = new BreakoutRules();
  const { world, run } = start(BREAKOUT, rules, frameRate);
  while (!['over', 'won'].includes(rules.state.phase) && world.time < 900) {
    rules.serve(world);
    const balls = Array.from({ length: world.ballCount }, (_, index) => world.ball(index).center);
    expect(balls.filter(({ x, y }) => x < 0 || x > WIDTH || y < 0)).toEqual([]);
    steer(world, aim(balls.reduce((a, b) => (a.y > b.y ? a : b))));
    run(1 / 16);
  }
  const [{ state }, { time }] = [rules, world];
  rules.serve(world);
  run(5);
  expect([rules.state, world.ballCount]).toEqual([state, 0]);
  const bricks = world.snapshot().outlines?.filter(({ id }) => id?.startsWith('brick'));
  expect(bricks ?? []).toHaveLength(state.bricks);
  return { state, time };
}

test('a good player clears every level, with the same score at two frame rates', () => {
  const [slow, fast] = FRAME_RATES.map((frameRate) => {
    const random = seeded(1);
    return play(frameRate, ({ x }) => x + 10 * random() - 5);
  });
  expect(slow?.state).toMatchObject({ phase: 'won', level: 2, bricks: 0 });
  expect(fast).toEqual(slow);
});

test(
  'a player who swipes wildly at the last moment loses, and nothing stalls',
  { timeout: 20_000 * GAMES },
  () => {
    for (let seed = 1; seed <= GAMES; seed++) {
      const random = seeded(seed);
      const { state } = play(32, ({ x, y }) =>
        y > 97 ? 160 * random() - 20 : x + 30 * random() - 15,
      );
      expect([seed, state.phase, state.balls]).toEqual([seed, 'over', 0]);
    }
  },
);

function swipe(ballX: number, toX: number, speed?: number, y = PADDLE.y) {
  const rules = new BreakoutRules();
  const game = start(BREAKOUT, rules, 32);
  rules.serve(game.world);
  game.world.updateBall(0, { center: { x: ballX, y }, velocity: { x: 0, y: 1 } });
  steer(game.world, toX, speed);
  return { ...game, rules };
}

test.each([100, 600, 20_000])('a paddle swiped at %d strikes the ball', (speed) => {
  const { world, run } = swipe(72, 64, speed);
  run(1 / 32);
  expect(world.impactCount).toBeGreaterThan(0);
  expect(world.ball(0).center.x).toBeGreaterThan(72);
});

test('a ball pinched above the end of the paddle is squeezed up, and not lost', () => {
  const { rules, run, jams } = swipe(WIDTH - RADIUS, WIDTH, 600, PADDLE.y - 2.5);
  run(0.25);
  expect([rules.state.balls, jams]).toEqual([3, []]);
});

test('a ball crushed against a wall is lost, and the game goes on', () => {
  const { world, rules, run } = swipe(WIDTH - 2 * RADIUS, WIDTH);
  run(1);
  expect([rules.state.phase, rules.state.balls, world.ballCount]).toEqual(['ready', 2, 0]);
});
