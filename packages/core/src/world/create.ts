import { shareChain } from '../outlines/cache.ts';
import type { Scene } from '../scene/types.ts';
import { admitScene, checkProportions, checkWorldOptions } from './api/checks.ts';
import { Editor } from './api/editor.ts';
import { createWall } from './api/edits.ts';
import { LiveWorld } from './api/world.ts';
import { Engine } from './engine.ts';
import { readSave } from './saving/text.ts';
import { WorldState } from './state/state.ts';
import type { World, WorldOptions } from './types.ts';

/** A world of many balls, from a scene. It jumps from one exact event to the next, so nothing tunnels. */
export function createWorld(scene: Scene, options: WorldOptions = {}): World {
  const { balls, obstacles, outlines, ...setting } = admitScene(scene);
  checkWorldOptions(options);
  const state = new WorldState();
  const engine = new Engine(state);
  const editor = new Editor(state, engine.reader);
  editor.changeSetting({ ...setting, ...(outlines && { outlines: [] }) });
  obstacles.forEach((obstacle, index) =>
    editor.addWall(createWall(obstacle, `obstacles.${index}`, 0)),
  );
  outlines?.forEach((outline, index) => shareChain(scene.outlines?.[index], outline));
  outlines?.forEach((outline, index) =>
    editor.addWall(createWall(outline, `outlines.${index}`, 0)),
  );
  state.walls.refile();
  state.balls.reserve(balls.length);
  for (const ball of balls) editor.addBall(ball);
  checkProportions(state);
  return new LiveWorld(engine, editor, options);
}

/** The world that `save` wrote, with the same clock and, bit for bit, the same future. */
export function restoreWorld(text: string, options: WorldOptions = {}): World {
  checkWorldOptions(options);
  return LiveWorld.of(readSave(text), options);
}
