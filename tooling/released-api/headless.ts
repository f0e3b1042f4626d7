// Calls every function of the core as version 0.1.0 declared it, and reads what each gives.
import * as core from '@carom/core';
import { vec } from '@carom/core';

export const BALL: core.SceneBall = {
  center: { x: 0, y: 0 },
  radius: 10,
  velocity: { x: 100, y: 0 },
  mass: 2,
};
export const ARC: core.ArcShape = {
  kind: 'arc',
  center: { x: 80, y: 0 },
  radius: 20,
  startDeg: 90,
  endDeg: 270,
};
export const SHAPES: readonly core.Shape[] = [
  ARC,
  { kind: 'circle', center: { x: 0, y: 90 }, radius: 5 },
  { kind: 'segment', start: { x: -50, y: -50 }, end: { x: -50, y: 50 } },
];
export const SCENE: core.Scene = {
  version: 1,
  title: 'A yard',
  view: { x: -60, y: -60, width: 200, height: 160 },
  balls: [BALL],
  obstacles: SHAPES,
  gravity: { x: 0, y: 0 },
  restitution: 1,
};

/** Narrows by elimination: what is not a segment has a centre. */
function anchorOf(shape: core.Shape): core.Vec {
  return shape.kind === 'segment' ? shape.start : shape.center;
}

export function sweeps(): (number | null | undefined)[] {
  const prepared: core.PreparedObstacles = core.prepareObstacles(SHAPES);
  const again: ReturnType<typeof core.prepareObstacles> = core.prepareObstacles(prepared);
  const lists: core.Obstacles[] = [ARC, SHAPES, prepared, again];
  const hits: (core.Hit | null)[] = lists.map((list) => core.sweep(BALL, BALL.velocity, list));
  const pair: core.PairHit | null = core.sweepPair(BALL, BALL.velocity, ARC, { x: 0, y: 0 });
  const path: core.Trace = core.trace(BALL, BALL.velocity, prepared, {
    restitution: 1,
    maxHits: 4,
  });
  const { steps, candidates }: core.Explanation = core.explainSweep(BALL, BALL.velocity, SHAPES);
  const winner: core.Candidate | undefined = candidates.find(({ verdict }) => verdict === 'winner');
  const last: core.Step | undefined = steps.at(-1);
  const result: core.StepValues['result'] | null = last?.kind === 'result' ? last.values : null;
  return [...hits, pair, path.hits[0], winner?.place, result].map((each) => each?.t);
}

export function measures(): number[] {
  const touched: core.Contact[] = core.overlap({ center: { x: 55, y: 0 }, radius: 10 }, SHAPES);
  const { width }: core.Rect = core.shapeBounds(ARC);
  const { spanDeg }: core.ArcGeometry = core.arcGeometry(ARC);
  const anchors = core.prepareObstacles(SHAPES).shapes.map(anchorOf);
  return [...touched.map(({ depth }) => depth), width, spanDeg, ...anchors.map(({ x }) => x)];
}

export function vectors(a: core.Vec, b: core.Vec): [core.Vec[], number[]] {
  return [
    [
      vec.add(a, b),
      vec.addScaled(a, b, 2),
      vec.sub(a, b),
      vec.scale(a, 2),
      vec.lerp(a, b, 0.5),
      vec.unit(a),
      vec.leftNormal(a),
      vec.rotate(a, 90),
      vec.fromDeg(0, 2),
    ],
    [vec.dot(a, b), vec.cross(a, b), vec.distance(a, b), vec.length(a), vec.toDeg(a)],
  ];
}

export function stored(): [core.Vec[], core.ErrorCode | undefined, string] {
  const scene: core.Scene = core.decodeScene(core.encodeScene(core.parseScene(SCENE)));
  const anchors = scene.obstacles.map(anchorOf);
  const limits: core.SceneLimits = core.SCENE_LIMITS;
  let refusal = new core.CaromError('busy', '', null, 'Nothing was refused');
  try {
    core.parseScene({ ...SCENE, title: 'x'.repeat(limits.titleLength + 1) });
  } catch (error) {
    if (error instanceof core.CaromError) refusal = error;
  }
  return [anchors, refusal.code, refusal.path];
}

export function run(): number[] {
  const heard: core.Impact[] = [];
  const world: core.World = core.createWorld(SCENE, { onImpact: (impact) => heard.push(impact) });
  const ball: number = world.addBall({ ...BALL, center: { x: 0, y: -200 } });
  world.updateBall(ball, { radius: 3 });
  world.removeBall(ball);
  const obstacle: number = world.addObstacle({
    ...ARC,
    center: { x: 0, y: 300 },
    spinDegPerSec: 9,
  });
  world.updateObstacle(obstacle, { spinDegPerSec: 0 });
  world.removeObstacle(obstacle);

  const { impacts } = world.clone({}).advanceToImpact(1, { maxEvents: 99 });
  const { elapsed }: core.Advance = world.advance(0.75);
  const [x = 0] = world.positions(new Float64Array(2));
  const [vx = 0] = world.velocities();
  return [
    ...[...impacts, ...heard].map(({ time }) => time),
    elapsed,
    world.time,
    x,
    vx,
    world.ball(0).center.x,
    anchorOf(world.obstacle(0)).x,
    world.ballCount + world.obstacleCount + world.impactCount + world.snapshot().balls.length,
  ];
}
