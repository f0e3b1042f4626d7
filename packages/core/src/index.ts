export type * from './types.ts';
export type * from './explain/types.ts';
export type * from './scene/types.ts';
export { CaromError, type ErrorCode, type Expected, type TextPosition } from './input/error.ts';
export * as vec from './math/vec.ts';
export { decodeScene } from './scene/link/decode-scene.ts';
export { encodeScene } from './scene/link/encode-scene.ts';
export { SCENE_LIMITS, type SceneLimits } from './scene/limits.ts';
export { parseField, parseFormat } from './scene/parse-format.ts';
export { parseScene } from './scene/parse-scene.ts';
export { parseSceneObject } from './scene/parse-scene-object.ts';
export type * from './scene/fields/field.ts';
export { SCENE_FIELDS } from './scene/fields/scene.ts';
export { isRecord } from './scene/fields/walk.ts';
export { copyScene } from './scene/copy.ts';
export { fieldAt, numberAt, valueAt, withValue } from './scene/paths.ts';
export { physicsKey, samePhysics, withAppearance } from './scene/physics.ts';
export { BALL_QUANTITIES, centerOfMass, totalOf } from './scene/quantities.ts';
export type { BallQuantity, QuantityRule } from './scene/quantities.ts';
export { unitOf, type QuantityDimension } from './scene/units.ts';
export { leastVersion } from './scene/version.ts';
export { explainSweep } from './explain/explain-sweep.ts';
export { shapeBounds } from './shapes/bounds.ts';
export { arcGeometry, type ArcGeometry } from './shapes/geometry.ts';
export { overlap } from './sweep/overlap.ts';
export { sweepPair } from './sweep/sweep-pair.ts';
export { sweep } from './sweep/sweep.ts';
export { trace } from './trace/trace.ts';
export type * from './world/types.ts';
export { passThrough } from './world/contacts/groups.ts';
export { createWorld, restoreWorld } from './world/create.ts';
export { prepareObstacles } from './sweep/prepare.ts';
export type * from './outlines/types.ts';
export {
  outlineBounds,
  outlineContains,
  outlineGeometry,
  outlinePath,
  outlineShapes,
} from './outlines/geometry.ts';
export { isOutline } from './outlines/kinds.ts';
export { OUTLINE_LIMITS, type OutlineLimits } from './outlines/limits.ts';
export { formatPath } from './outlines/path/format-path.ts';
export { parsePath } from './outlines/path/parse-path.ts';
export { moveOutline, transformOutline, type Transformed } from './outlines/transform.ts';
