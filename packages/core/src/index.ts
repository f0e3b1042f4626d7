export type * from './types.ts';
export type * from './explain/types.ts';
export type * from './scene/types.ts';
export { CaromError, type ErrorCode, type TextPosition } from './input/error.ts';
export * as vec from './math/vec.ts';
export { decodeScene } from './scene/link/decode-scene.ts';
export { encodeScene } from './scene/link/encode-scene.ts';
export { SCENE_LIMITS, type SceneLimits } from './scene/limits.ts';
export { parseScene } from './scene/parse-scene.ts';
