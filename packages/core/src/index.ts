export type * from './types.ts';
export type * from './explain/types.ts';
export type * from './scene/types.ts';
export { CaromError, type ErrorCode } from './input/error.ts';
export * as vec from './math/vec.ts';
