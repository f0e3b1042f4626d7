import { vec, type World } from '@carom/core';
import { expect, test } from 'vitest';
import { PoolRules } from '../../../examples/games/pool/rules.ts';
import { forecast, type Shot } from '../../../examples/games/pool/shot.ts';
import { ballAt, HALF, HOLES, POOL, RADIUS } from '../../../examples/games/pool/table.ts';
import { BREAK } from '../../../examples/games/pool/use-aim.ts';
import { FRAME_RATES, seeded, start } from './play.ts';

const PLAIN: Shot = { aimDeg: 0, power: 0.5, follow: 0, side: 0 };
const degOf = ({ x, y }: { x: number; y: number }) => (Math.atan2(y, x) * 180) / Math.PI;

function open(frameRate = 32, places?: Record<string, [number, number]>) {
  const rules = new PoolRules();
  const balls = places && Object.entries(places).map(([id, [x, y]]) => ballAt(id, { x, y }));
  const game = start({ ...POOL, balls: balls ?? POOL.balls }, rules, frameRate);
  const play = (shot: Shot) => {
    rules.shoot(game.world, shot);
    while (rules.state.phase === 'rolling') game.run(1);
  };
  return { ...game, rules, play };
}

/** The straightest shot that the aiming line says will pot a ball with no foul. */
function choose(world: World, random: () => number): Shot {
  const cue = world.ball('cue').center;
  const last = world.ballCount === 2;
  const balls = world.snapshot().balls.filter(({ id }) => id !== 'cue' && (id !== '8' || last));
  const lines = balls.flatMap(({ center }) =>
    HOLES.map((hole) => {
      const onwards = vec.unit(vec.sub(hole, center));
      const aim = vec.sub(vec.addScaled(center, onwards, -2 * RADIUS), cue);
      return { aimDeg: degOf(aim), straightness: vec.dot(vec.unit(aim), onwards) };
    }),
  );
  for (const { aimDeg } of lines.sort((a, b) => b.straightness - a.straightness).slice(0, 8)) {
    const shot = { aimDeg, power: 0.55, follow: random() - 0.7, side: 0.4 * random() - 0.2 };
    const { potted } = forecast(world, shot);
    if (potted.length > 0 && !potted.includes('cue') && potted.includes('8') === last) return shot;
  }
  return { ...PLAIN, aimDeg: lines[0]?.aimDeg ?? 0, power: 0.7 };
}

test('a table is cleared alike at two frame rates, and each shot goes as its line showed', () => {
  const script: Shot[] = [BREAK];
  const random = seeded(1);
  const [slow, fast] = FRAME_RATES.map((frameRate) => {
    const { world, rules, play, run } = open(frameRate);
    for (let turn = 0; rules.state.phase !== 'over' && turn < 80; turn++) {
      const shot = (script[turn] ??= choose(world, random));
      const { paths, potted } = forecast(world, shot);
      const before = rules.state.potted;
      play(shot);
      const stayDown = potted.filter((id) => id !== 'cue' && !world.find(id));
      expect(rules.state.potted).toEqual([...before, ...stayDown]);
      const standing = [...paths].filter(([id]) => !potted.includes(id));
      expect(standing.map(([id]) => world.ball(id).center)).toEqual(
        standing.map(([, path]) => path.at(-1)),
      );
    }
    const { state } = rules;
    rules.shoot(world, PLAIN);
    run(5);
    expect(rules.state).toBe(state);
    return { state, cue: world.ball('cue').center };
  });
  expect(slow?.state).toMatchObject({ phase: 'over', news: 'cleared', best: slow?.state.shots });
  expect(new Set(slow?.state.potted).size).toBe(15);
  expect(fast).toEqual(slow);
});

test('follow runs on, draw comes back, and right spin leaves a cushion to the right', () => {
  const after = (change: Partial<Shot>, places: Record<string, [number, number]>) => {
    const { world, rules, run } = open(32, places);
    rules.shoot(world, { ...PLAIN, power: 0.4, ...change });
    run(0.75);
    return world.ball('cue').center;
  };
  const pair = { cue: [-0.6, 0], 1: [-0.4, 0] } satisfies Record<string, [number, number]>;
  expect(after({ follow: 1 }, pair).x).toBeGreaterThan(-0.3);
  expect(after({ follow: -1 }, pair).x).toBeLessThan(-0.55);
  // The player faces +x, and y points down the screen: to their right.
  expect(after({ side: 1 }, { cue: [0.6, 0] }).y).toBeGreaterThan(0.05);
  expect(after({ side: -1 }, { cue: [0.6, 0] }).y).toBeLessThan(-0.05);
});

test('a scratch gives ball in hand, and an early 8 comes back; each costs a shot', () => {
  const scratch = open(32, { cue: [0, 0], 1: [-HALF.x / 2, 0] });
  scratch.play({ ...PLAIN, aimDeg: 90 });
  expect(scratch.rules.state).toMatchObject({ news: 'scratch', shots: 2, inHand: true });
  const cue = () => scratch.world.ball('cue').center;
  expect(vec.distance(cue(), scratch.world.ball('1').center)).toBeGreaterThan(2 * RADIUS);
  scratch.rules.place(scratch.world, { x: 9, y: 0.1 });
  scratch.rules.place(scratch.world, { x: -HALF.x / 2, y: 0.01 });
  expect(cue()).toEqual({ x: HALF.x - 1.1 * RADIUS, y: 0.1 });

  const early = open(32, { cue: [0, 0], 8: [0, 0.3], 1: [0.8, 0] });
  early.play({ ...PLAIN, aimDeg: 90, power: 0.4, follow: -0.6 });
  expect(early.rules.state).toMatchObject({ news: 'early', shots: 2, potted: [], inHand: false });
  expect(early.world.ball('8').center).toEqual({ x: HALF.x / 2, y: 0 });
});

test('wild shots leave every ball on the cloth or in a pocket', () => {
  const { world, rules, play } = open();
  const random = seeded(2);
  for (let turn = 0; turn < 40 && rules.state.phase !== 'over'; turn++) {
    const [follow, side] = [2 * random() - 1, 2 * random() - 1];
    play({ aimDeg: 360 * random(), power: 0.6 + 0.4 * random(), follow, side });
    const off = world
      .snapshot()
      .balls.filter(({ center }) => Math.abs(center.x) > 1.02 || Math.abs(center.y) > 0.53);
    expect([off, world.ballCount + rules.state.potted.length]).toEqual([[], 16]);
  }
});
