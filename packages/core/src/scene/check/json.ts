import { CaromError, refuse } from '../../input/error.ts';
import { isRecord, join } from '../fields/walk.ts';
import { SCENE_LIMITS, type Totals } from '../limits.ts';

/** Not a Date, a Map or another class. By depth, since each frame has its own `Object.prototype`. */
function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function checkNesting(depth: number, path: string): void {
  const max = SCENE_LIMITS.dataNesting;
  if (depth <= max) return;
  const message = `${path} is nested more than ${max} deep, or contains itself`;
  throw new CaromError('too-large', path, depth, message, { max });
}

/** Throws unless JSON would give the value back. A key whose value is `undefined` counts as absent. */
export function checkJson(data: unknown, dataPath: string, totals: Totals): void {
  const trail: (string | number)[] = [];
  function checkPart(key: string | number, value: unknown): void {
    trail.push(key);
    totals.add('values', 1, dataPath);
    check(value);
    trail.pop();
  }
  function check(value: unknown): void {
    totals.add('dataValues', 1, dataPath);
    if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return;
    if (typeof value === 'string') return totals.add('characters', value.length, dataPath);
    checkNesting(trail.length + 1, dataPath);
    if (Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) checkPart(index, value[index]);
    } else if (isRecord(value) && isPlain(value)) {
      for (const key of Object.keys(value)) {
        totals.add('characters', key.length, dataPath);
        if (value[key] !== undefined) checkPart(key, value[key]);
      }
    } else {
      const code = typeof value === 'number' ? 'not-finite' : 'wrong-type';
      refuse(code, trail.reduce(join, dataPath), value, 'plain JSON', { type: 'json' });
    }
  }
  check(data);
}
