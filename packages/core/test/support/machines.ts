import {
  vec,
  type Scene,
  type SceneBall,
  type SceneObstacle,
  type SceneOutline,
  type Wall,
} from '@carom/core';
import { clearance } from './distance.ts';
import { pick, type Random } from './random.ts';
import { arc, at, circle, segment } from './shapes.ts';
import { body, sceneOf, solidShapesOf } from './worlds.ts';

/** Each holds the disc of radius 36 about the origin. */
const PENS: SceneOutline[] = [
  { kind: 'box', center: at(0, 0), width: 110, height: 80 },
  { kind: 'box', center: at(0, 0), width: 110, height: 80, cornerRadius: 25, angleDeg: 20 },
  { kind: 'ellipse', center: at(0, 0), radiusX: 70, radiusY: 40 },
  { kind: 'polygon', points: [at(0, 80), at(-70, -40), at(70, -40)] },
  { kind: 'path', d: 'M-60 0 C-60 -70 -10 -30 20 -45 S70 -20 60 10 Q50 70 0 42 T-60 30 Z' },
];

const maybe = <T>(random: Random, chance: number, fields: T) => (random() < chance ? fields : {});

const surface = (random: Random, chance: number) => ({
  ...maybe(random, chance, { restitution: pick(random, [0, 0.3, 0.8, 1]) }),
  ...maybe(random, chance, { friction: pick(random, [0.05, 0.3, 1]) }),
  ...maybe(random, chance / 2, { rollingFriction: pick(random, [0.01, 0.1]) }),
});

function motion(random: Random): Wall {
  const speed = pick(random, [2, 30, 300]);
  const spin = { spinDegPerSec: speed * random(-2, 2) };
  const shuttle = {
    velocity: vec.fromDeg(random(0, 360), speed),
    reverseEvery: random(2, 10) / speed,
  };
  return pick(random, [spin, shuttle, { ...spin, ...shuttle }]);
}

function fitting(random: Random): SceneObstacle | SceneOutline {
  const [x, y] = [random(-15, 15), random(-15, 15)];
  const start = Math.round(random(0, 360));
  return pick<SceneObstacle | SceneOutline>(random, [
    circle(x, y, random(1, 8)),
    arc(x, y, random(4, 14), start, start + pick(random, [90, 200, 330, 360])),
    segment(x, y, random(-18, 18), random(-18, 18)),
    {
      kind: 'box',
      center: at(x, y),
      width: 14,
      height: 6,
      solid: true,
      cornerRadius: pick(random, [0, 3]),
    },
    { kind: 'ellipse', center: at(x, y), radiusX: 11, radiusY: 5, angleDeg: start },
  ]);
}

/** Balls in a closed outline with the id "pen", among every kind of wall and surface. */
export function randomMachine(random: Random): Scene {
  const isDriven = random() < 0.5;
  const pen = {
    ...pick(random, PENS),
    id: 'pen',
    ...maybe(random, isDriven ? 0.3 : 0, motion(random)),
  };
  const fittings = Array.from({ length: pick(random, [0, 1, 2, 3]) }, () => ({
    ...fitting(random),
    ...surface(random, 0.2),
    ...maybe(random, isDriven ? 0.6 : 0, motion(random)),
    ...pick<Wall>(random, [
      {},
      {},
      {},
      { sensor: true },
      { sensor: random() < 0.3 ? 'absorb' : true },
      { oneWay: vec.fromDeg(random(0, 360)) },
      isDriven ? { kick: 20 } : {},
    ]),
  }));
  const isOutline = ({ kind }: { kind: string }) => kind === 'box' || kind === 'ellipse';
  const sliding = pick(random, [20, 200]);
  const empty = sceneOf([], fittings.filter((one) => !isOutline(one)) as SceneObstacle[], {
    outlines: [pen, ...(fittings.filter(isOutline) as SceneOutline[])],
    gravity: pick(random, [at(0, 0), at(0, 200), at(0, 200), vec.fromDeg(random(0, 360), 50)]),
    ...maybe(random, 0.3, { table: { sliding, ...maybe(random, 0.6, { rolling: sliding / 20 }) } }),
    ...surface(random, 0.7),
  });

  const shapes = solidShapesOf(empty);
  const balls: SceneBall[] = [];
  const count = pick(random, [1, 1, 2, 5, 14, 25]);
  for (let tries = 0; balls.length < count && tries < 500; tries++) {
    const speed = pick(random, [0, 1, 50, 300]);
    const radius = random() < 0.1 ? random(4, 7) : random(1, 3);
    const { x, y } = vec.fromDeg(random(0, 360), random(0, 30));
    const next = body(
      x,
      y,
      radius,
      random(-speed, speed),
      random(-speed, speed),
      10 ** random(-0.7, 0.7),
    );
    const isClear = balls.every(
      (one) => vec.distance(one.center, next.center) > one.radius + radius,
    );
    const isOutside = fittings.every(
      (one) => !('solid' in one) || vec.distance(one.center, next.center) > 8,
    );
    if (!isClear || !isOutside || clearance(shapes, next.center) <= radius) continue;
    balls.push({
      ...next,
      id: `ball ${balls.length}`,
      ...surface(random, 0.1),
      ...maybe(random, 0.2, { spinDegPerSec: random(-2000, 2000) }),
      ...pick(random, [{}, {}, {}, { inertia: 1 }, { turns: false }]),
    });
  }
  return { ...empty, balls };
}
