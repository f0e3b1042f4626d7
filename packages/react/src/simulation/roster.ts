// Which ball is which. A ball's index falls when an earlier one is absorbed, but its name, colour and trail stay.
import type { Scene, SceneBall } from '@carom/core';
import type { WorldReading } from './naive/types.ts';
import { wallsOf } from './walls.ts';

// Unlike anything that an author would type.
const TAG = '\u2063';

/** The scene with an id on every ball, if any can be absorbed. */
export function tagged(scene: Scene): Scene {
  if (!wallsOf(scene).some(({ sensor }) => sensor === 'absorb')) return scene;
  const balls = scene.balls.map((ball, place) => ({ ...ball, id: ball.id ?? TAG + place }));
  return { ...scene, balls };
}

/** An id, unless it is one that `tagged` gave. */
export function ownId(id: string | undefined): string | undefined {
  return id?.startsWith(TAG) ? undefined : id;
}

const rosters = new WeakMap<WorldReading, { revision: number; balls: readonly SceneBall[] }>();

/** A world's balls as of its last edit. Their sizes and looks are current, but not their motion. */
export function rosterOf(world: WorldReading): readonly SceneBall[] {
  const kept = rosters.get(world);
  if (kept?.revision === world.ballRevision) return kept.balls;
  const balls = Array.from({ length: world.ballCount }, (_, index) => world.ball(index));
  rosters.set(world, { revision: world.ballRevision, balls });
  return balls;
}

const places = new WeakMap<Scene, Map<string | undefined, number>>();

/** The place in the starting scene of the ball with this id. Any other ball is known by its index. */
export function placeOfBall(start: Scene, id: string | undefined, index: number): number {
  if (id === undefined) return index;
  let byId = places.get(start);
  if (!byId)
    places.set(start, (byId = new Map(tagged(start).balls.map((ball, place) => [ball.id, place]))));
  return byId.get(id) ?? index;
}
