import type { Explanation, Hit, Scene, SceneBall } from '@carom/core';
import { passageIn } from './passage.ts';

/** What `useSweep` has worked out, so that the marks and the list of the same scene need not. */
const shared = new WeakMap<Scene, Explanation>();

/** Explains the sweep of `ball`, the scene's first, and keeps that for as long as the scene lives. */
export function shareExplanation(scene: Scene, ball: SceneBall): Explanation {
  const explanation = passageIn(scene, ball).explain();
  shared.set(scene, explanation);
  return explanation;
}

/** The hit that `useSweep` has found for this scene. Undefined if it has not seen it. */
export function sharedHit(scene: Scene): Hit | null | undefined {
  return shared.get(scene)?.hit;
}

/** Explains it, but it keeps nothing: a scene that no hook has seen may be changed in place. */
export function explanationOf(scene: Scene, ball: SceneBall): Explanation {
  return shared.get(scene) ?? passageIn(scene, ball).explain();
}
