import { CaromError } from '../input/error.ts';

/** How large a scene may be. Anything larger is refused with the code `too-large`. */
export interface SceneLimits {
  readonly balls: number;
  readonly obstacles: number;
  readonly outlines?: number;
  readonly notes?: number;
  /** Of a title or a note, in UTF-16 code units, as `String.length` counts. */
  readonly titleLength: number;
  /** Of an id, a label, a group or a unit, counted likewise. */
  readonly nameLength?: number;
  /** The groups that one thing ignores. */
  readonly ignores?: number;
  /** Of a scene's text or link. */
  readonly textLength: number;
  /** Brackets open at once in a scene's text. */
  readonly nesting: number;
  /** All the objects, lists, numbers, flags and strings of a scene. */
  readonly values?: number;
  /** The summed lengths of all its strings, and of the keys in its `data`. */
  readonly characters?: number;
  /** Those of its values that are in `data`. */
  readonly dataValues?: number;
  /** Lists and objects inside one another in one `data`. */
  readonly dataNesting?: number;
}

/** The limits of `parseScene`, `encodeScene` and `decodeScene`. A release may raise them. */
export const SCENE_LIMITS: Required<SceneLimits> = {
  balls: 250_000,
  obstacles: 250_000,
  outlines: 250_000,
  notes: 10_000,
  titleLength: 10_000,
  nameLength: 1000,
  ignores: 1000,
  textLength: 64_000_000,
  nesting: 64,
  values: 5_000_000,
  characters: 16_000_000,
  dataValues: 1_000_000,
  dataNesting: 60,
};

export function checkSize(size: number, limit: number, path: string, unit: string): void {
  if (size <= limit) return;
  const message = `${path || 'The text'} has ${size} ${unit}, but the limit is ${limit}`;
  throw new CaromError('too-large', path, size, message, { max: limit });
}

const TOTALS = { values: 'values', characters: 'characters of text', dataValues: 'values of data' };

/** Counts towards the limits on a whole scene, so that whatever reads one stops as it passes them. */
export class Totals {
  private readonly counts = { values: 0, characters: 0, dataValues: 0 };

  add(total: keyof typeof TOTALS, amount: number, path: string): void {
    const count = (this.counts[total] += amount);
    const max = SCENE_LIMITS[total];
    if (count <= max) return;
    const message = `${path || 'This'} takes the scene past its limit of ${max} ${TOTALS[total]}`;
    throw new CaromError('too-large', path, count, message, { max });
  }
}
