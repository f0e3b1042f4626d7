import { type Hit, overlap, type Scene, sweep, sweepPair, type Vec, vec } from '@carom/core';
import { expect, test } from 'vitest';
import { type Random, seeded } from '../../../packages/core/test/support/random.ts';
import { run, velocityOf } from '../src/parts/motion/run.ts';
import { nth } from '../src/parts/scenes.ts';
import { exerciseAt, idsOfKind } from './exercises-of.ts';

/** What the solver says of the scene that an answer makes. */
function factsOf(scene: Scene) {
  const ball = nth(scene.balls, 0);
  const [other] = scene.balls.slice(1);
  const [obstacle] = scene.obstacles;
  const move = vec.sub(ball.velocity, other?.velocity ?? { x: 0, y: 0 });
  const target =
    other?.center ?? (obstacle && 'center' in obstacle ? obstacle.center : ball.center);
  const far = (each: typeof ball) => vec.scale(each.velocity, 1000);
  const hit: Hit | null = sweep(ball, ball.velocity, scene.obstacles);
  return {
    ...{ scene, ball, move, target, hit },
    features: hit?.contacts.map(({ index, feature }) => `${index} ${feature}`).join() ?? '',
    isNearing: vec.dot(move, vec.sub(target, ball.center)) > 0,
    meetsNow: Boolean(other ? sweepPair(ball, ball.velocity, other, other.velocity) : hit),
    meetsEver: Boolean(
      other
        ? sweepPair(ball, far(ball), other, far(other))
        : sweep(ball, far(ball), scene.obstacles),
    ),
    depthIn: (index: number, grown = 0) =>
      overlap({ ...ball, radius: ball.radius + grown }, nth(scene.obstacles, index))[0]?.depth ?? 0,
  };
}

type Facts = ReturnType<typeof factsOf>;

/** How answers are drawn, and for each thing that may be said of one, when it is true. "right" is the tick. */
interface Audit {
  sample: (random: Random) => unknown;
  claims: [RegExp, (facts: Facts, ...quoted: number[]) => boolean][];
}

const on = (step: number, value: number) => Math.round(value / step) * step + 0;
const within =
  (left: number, right: number, top: number, bottom: number, step: number) =>
  (random: Random): Vec =>
    random() < 0.02
      ? { x: 0, y: 0 }
      : { x: on(step, random(left, right)), y: on(step, random(top, bottom)) };
const seenIn = ({ scene, ball }: Facts) =>
  Array.from({ length: 12 }, (_, frame) =>
    vec.addScaled(ball.center, ball.velocity, frame + 1),
  ).findIndex((center) => overlap({ ...ball, center }, scene.obstacles).length > 0) + 1;
const offPocket = ({ scene }: Facts) =>
  vec.cross(vec.unit(velocityOf(run(scene, 9), 1)), { x: 102, y: -52 });
const getsIn = ({ scene, ball }: Facts, grown: number) =>
  sweep({ ...ball, radius: ball.radius + grown }, ball.velocity, scene.obstacles)?.contacts[0]
    .feature === 'inner';
const [WAY, ALONG, LEFT] = [
  { x: 8, y: 6 },
  { x: 0.8, y: 0.6 },
  { x: 0.6, y: -0.8 },
];
const near = (a: number, b: number) => Math.abs(a - b) < 0.051;

const AUDITS: Record<string, Audit> = {
  'vectors/aim': {
    sample: within(-4, 9, -2, 7, 1),
    claims: [
      [/^right$/, ({ move }) => move.x === 4 && move.y === 3],
      [/no nearer/, ({ move }) => vec.dot(move, WAY) <= 0],
      [
        /direction is right/,
        ({ move }, length) =>
          vec.distance(vec.unit(move), ALONG) < 1e-9 && near(length, vec.length(move)),
      ],
      [/to one side/, ({ move }) => vec.dot(move, WAY) > 0 && vec.cross(move, WAY) !== 0],
    ],
  },
  'dot-product/place': {
    sample: within(-3, 9, -1, 6, 0.5),
    claims: [
      [
        /^right$/,
        ({ target }) => near(vec.dot(target, ALONG), 5) && near(vec.dot(target, LEFT), 2.5),
      ],
      [
        /shadow on the move is/,
        ({ target }, along) => along !== 5 && near(vec.dot(target, ALONG), along),
      ],
      [
        /not on the left/,
        ({ target }) => near(vec.dot(target, ALONG), 5) && vec.dot(target, LEFT) < 1e-9,
      ],
      [
        /to the left\. Move/,
        ({ target }, left) => near(vec.dot(target, ALONG), 5) && near(vec.dot(target, LEFT), left),
      ],
    ],
  },
  'overlap/cradle': {
    sample: within(110, 200, 22, 80, 1),
    claims: [
      [/^right$/, ({ depthIn }) => [0, 1].every((peg) => depthIn(peg) <= 2 && depthIn(peg, 2) > 0)],
      [/deep in the large/, ({ depthIn }, depth) => near(depthIn(0), depth)],
      [/deep in the small/, ({ depthIn }, depth) => near(depthIn(1), depth)],
      [/not reach the large/, ({ depthIn }) => depthIn(0) === 0],
      [/not reach the small/, ({ depthIn }) => depthIn(1) === 0],
    ],
  },
  'tunnelling/sneak': {
    sample: within(-20, 46, -16, 16, 1),
    claims: [
      [/^right$/, (facts) => facts.meetsEver && seenIn(facts) === 0],
      [
        /misses the peg/,
        ({ ball, scene }) => !sweep(ball, vec.scale(ball.velocity, 12), scene.obstacles),
      ],
      [/^Caught/, (facts, width, step) => seenIn(facts) > 0 && width > step],
      [/lands in it\. Change/, (facts, frame) => seenIn(facts) === frame],
    ],
  },
  'fast-balls/lastMoment': {
    sample: within(-40, 260, -50, 66, 2),
    claims: [
      [/^right$/, ({ hit }) => hit !== null && hit.t >= 0.95],
      [/too early/, ({ hit }, t) => hit !== null && t < 0.95 && near(hit.t, t)],
      [/ends before/, ({ meetsNow, meetsEver }) => meetsEver && !meetsNow],
      [/does not move/, ({ move }) => vec.length(move) === 0],
      [/no nearer/, ({ isNearing }) => !isNearing],
      [/goes wide/, ({ isNearing, meetsEver }) => isNearing && !meetsEver],
    ],
  },
  'two-moving-balls/intercept': {
    sample: within(-30, 270, -130, 20, 2),
    claims: [
      [/^right$/, ({ meetsNow }) => meetsNow],
      [/too short/, ({ meetsNow, meetsEver }) => meetsEver && !meetsNow],
      [
        /aimed at where/,
        ({ ball, target, meetsEver }) =>
          !meetsEver &&
          sweep(ball, ball.velocity, { kind: 'circle', center: target, radius: 12 }) !== null,
      ],
      [/no nearer/, ({ isNearing }) => !isNearing],
      [/goes wide/, ({ isNearing, meetsEver }) => isNearing && !meetsEver],
    ],
  },
  'walls/doorway': {
    sample: within(-40, 260, -110, 26, 2),
    claims: [
      [/^right$/, ({ hit, move }) => !hit && 40 + move.x - 14 >= 170],
      [/no nearer/, ({ move }) => move.x <= 0],
      [/side of a wall/, ({ features }) => features.includes('side')],
      [/upper end/, ({ features }) => features.includes('0 end')],
      [/lower end/, ({ features }) => features.includes('1 start')],
      [/not through yet/, ({ hit, move }) => !hit && move.x > 0 && 40 + move.x - 14 < 170],
    ],
  },
  'arcs/shield': {
    sample: (random) => random(0, 360),
    claims: [
      [/^right$/, ({ features }) => features.includes('outer')],
      [/catches an end/, ({ features }) => /start|end/.test(features)],

      [/passes the shield/, ({ hit }) => !hit],
    ],
  },
  'ball-against-arc/largest': {
    sample: (random) => on(1, random(5, 34)),
    claims: [
      [/^right$/, (facts) => getsIn(facts, 0) && !getsIn(facts, 1)],
      [/so would a larger/, (facts) => getsIn(facts, 0) && getsIn(facts, 1)],
      [/narrower than the gap/, ({ features, ball }) => features === '0 end' && ball.radius < 25.8],
      [/wider than the gap/, ({ ball }) => ball.radius > 25.8],
    ],
  },
  'bouncing/pot': {
    sample: within(0, 220, 30, 130, 1),
    claims: [
      [/^right$/, (facts) => facts.meetsEver && Math.abs(offPocket(facts)) < 16],
      [/misses B/, ({ meetsEver }) => !meetsEver],
      [/below the pocket/, (facts) => offPocket(facts) <= -16],
      [/above the pocket/, (facts) => offPocket(facts) >= 16],
    ],
  },
  'floating-point/escape': {
    sample: within(-140, 140, -70, 60, 2),
    claims: [
      [/^right$/, ({ hit, move }) => !hit && vec.length(move) > 0],
      [/has to move/, ({ move }) => vec.length(move) === 0],
      [/both pegs/, ({ features }) => /0 .*1 /.test(features)],
      [/on the left/, ({ features }) => /^0 \w+$/.test(features)],
      [/on the right/, ({ features }) => /^1 \w+$/.test(features)],
    ],
  },
};

test.each(await idsOfKind('drag'))('all that %s says of an answer is true', async (id) => {
  const exercise = (await exerciseAt(id))('en');
  const { sample, claims } = AUDITS[id] ?? {};
  if (!sample || !claims || exercise.kind !== 'drag') throw new Error(`${id} has no audit`);
  const random = seeded(11);
  const heard = new Set<RegExp>();
  for (let count = 0; count < 2500; count++) {
    const value = sample(random);
    const outcome = exercise.judge(value);
    const said = outcome === true ? 'right' : outcome;
    const [pattern, isTrue] = claims.find(([each]) => each.test(said)) ?? [];
    if (!pattern || !isTrue) throw new Error(`No claim for "${said}"`);
    const quoted = (said.match(/−?\d+(\.\d+)?/g) ?? []).map((text) =>
      Number(text.replace('−', '-')),
    );
    if (!isTrue(factsOf(exercise.scene(value)), ...quoted))
      throw new Error(`${JSON.stringify(value)} is told "${said}"`);
    heard.add(pattern);
  }
  expect(claims.map(([pattern]) => pattern).filter((pattern) => !heard.has(pattern))).toEqual([]);
});
