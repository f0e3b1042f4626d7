import { CaromError } from '../input/error.ts';

/** How large a scene may be. Anything larger is refused with the code `too-large`. */
export interface SceneLimits {
  readonly balls: number;
  readonly obstacles: number;
  /** In UTF-16 code units, as `String.length` counts. */
  readonly titleLength: number;
  /** Of a scene's text or link, counted likewise. */
  readonly textLength: number;
  /** Brackets open at once in a scene's text. A scene needs 4. */
  readonly nesting: number;
}

/** The limits of `parseScene`, `encodeScene` and `decodeScene`. A release may raise them. */
export const SCENE_LIMITS: SceneLimits = {
  balls: 250_000,
  obstacles: 250_000,
  titleLength: 10_000,
  textLength: 64_000_000,
  nesting: 16,
};

export function checkSize(size: number, limit: number, path: string, unit: string): void {
  if (size <= limit) return;
  const message = `${path || 'The text'} has ${size} ${unit}, but the limit is ${limit}`;
  throw new CaromError('too-large', path, size, message);
}
