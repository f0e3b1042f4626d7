import { createWorld, type Scene, type SceneBall, type World } from '@carom/core';
import { pick, type Random } from './random.ts';
import { arc, at, box, circle, segment } from './shapes.ts';
import { body, sceneOf, worstOverlap } from './worlds.ts';

const PITCH = 2.3;

/** Still balls of radius 1 on a jittered lattice, which starts at the origin and runs down. */
export function lattice(count: number, across: number, random: Random): SceneBall[] {
  const place = (cell: number) => (cell + 0.5) * PITCH + random(-0.14, 0.14);
  return Array.from({ length: count }, (_, i) =>
    body(place(i % across), place(Math.floor(i / across)), 1),
  );
}

const VESSELS = {
  box: (width: number, height: number) => box(width, height),
  bowl: (width: number, height: number) => [
    arc(width / 2, height / 2, Math.hypot(width, height) / 2, 0, 360),
  ],
  hourglass(width: number, height: number) {
    const side = Math.max(width / 2 - 6, 1);
    const neck = height + side;
    const funnel = [segment(0, height, side, neck), segment(width, height, width - side, neck)];
    return [...box(width, 2 * neck), ...funnel];
  },
  bins(width: number, height: number) {
    const places = Array.from({ length: Math.floor(width / 7 - 0.5) }, (_, i) => 7 * (i + 1));
    const pegs = places.map((x) => circle(x - 3.5, height, 0.5));
    const dividers = places.map((x) => segment(x, height + 6, x, 2 * height));
    return [...box(width, 2 * height), ...pegs, ...dividers];
  },
};
export type Vessel = keyof typeof VESSELS;
export const vessels = Object.keys(VESSELS) as Vessel[];

/** Balls that fall into a vessel. The unit of time is √(r/g). */
export function pour(vessel: Vessel, count: number, random: Random, rest: Partial<Scene>): Scene {
  const across = Math.ceil(Math.sqrt(count) * random(0.7, 1.4));
  const height = Math.ceil(count / across) * PITCH + random(2, 25);
  const obstacles = VESSELS[vessel](across * PITCH, height);
  return sceneOf(lattice(count, across, random), obstacles, { gravity: at(0, 1), ...rest });
}

export function randomPile(count: number, random: Random): Scene {
  const scene = pour(pick(random, vessels), count, random, {
    restitution: pick(random, [0, 0.3, 0.5, 0.8]),
    friction: pick(random, [0, 0.1, 0.4, 0.9]),
  });
  const least = pick(random, [1, 1, 0.4]);
  const sized = (ball: SceneBall, radius: number) => ({ ...ball, radius, mass: radius ** 2 });
  return { ...scene, balls: scene.balls.map((ball) => sized(ball, random(least, 1))) };
}

/** Runs a world until it rests, stops short or has had its time, and notes its worst overlap. */
export function settle(world: World, seconds: number, frame: number) {
  let [overlap, status] = [0, 'complete'];
  do {
    status = world.advance(frame).status;
    overlap = Math.max(overlap, worstOverlap(world.snapshot()));
  } while (status === 'complete' && !world.isAtRest && world.time < seconds);
  return { overlap, status };
}

export function faultInPile(scene: Scene): string | null {
  const world = createWorld(scene);
  const { overlap, status } = settle(world, scene.friction ? 600 : 100, 0.5);
  if (status !== 'complete') return `the status is ${status}`;
  if (!(overlap < (scene.balls.length > 300 ? 0.025 : 0.015))) return `the overlap is ${overlap}`;
  const isAwake = scene.balls.some((_, index) => world.stateOf(index) === 'island');
  return scene.friction && isAwake ? 'the pile does not sleep' : null;
}
