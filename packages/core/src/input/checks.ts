import type { ArcShape, Ball, CircleShape, Shape, Vec } from '../types.ts';
import { refuse } from './error.ts';

// Each `is…` test is quick and allocates nothing. The matching `check…` finds the field at fault.

/** The largest size of any number. Sums of a few of them still fit a double. */
export const LARGEST_NUMBER = 1e300;

export function isVec(value: Vec | null | undefined): boolean {
  if (!value) return false;
  const { x, y } = value;
  if (typeof x !== 'number' || typeof y !== 'number') return false;
  return Math.abs(x) <= LARGEST_NUMBER && Math.abs(y) <= LARGEST_NUMBER;
}

export function isBall(value: Ball | null | undefined): boolean {
  if (!value) return false;
  const { radius } = value;
  return (
    typeof radius === 'number' && radius >= 0 && radius <= LARGEST_NUMBER && isVec(value.center)
  );
}

// Each kind reads its own fields: a load that sees several kinds of object boxes its number.

function isCircle({ center, radius }: CircleShape): boolean {
  return typeof radius === 'number' && radius >= 0 && radius <= LARGEST_NUMBER && isVec(center);
}

function isArc({ center, radius, startDeg, endDeg }: ArcShape): boolean {
  if (typeof radius !== 'number' || typeof startDeg !== 'number' || typeof endDeg !== 'number') {
    return false;
  }
  const largest = Math.max(radius, Math.abs(startDeg), Math.abs(endDeg));
  return radius >= 0 && largest <= LARGEST_NUMBER && isVec(center);
}

export function isShape(value: Shape | null | undefined): boolean {
  if (value?.kind === 'circle') return isCircle(value);
  if (value?.kind === 'arc') return isArc(value);
  return value?.kind === 'segment' && isVec(value.start) && isVec(value.end);
}

export function checkObject(value: unknown, path: string): void {
  if (typeof value !== 'object' || value === null)
    refuse('wrong-type', path, value, 'an object', { type: 'object' });
}

export function checkNumber(value: unknown, path: string): asserts value is number {
  if (typeof value !== 'number') refuse('wrong-type', path, value, 'a number', { type: 'number' });
  if (!Number.isFinite(value))
    refuse('not-finite', path, value, 'a finite number', { type: 'number' });
  if (Math.abs(value) > LARGEST_NUMBER)
    refuse('out-of-range', path, value, `within ±${LARGEST_NUMBER}`, {
      min: -LARGEST_NUMBER,
      max: LARGEST_NUMBER,
    });
}

export function checkNotNegative(value: unknown, path: string): asserts value is number {
  checkNumber(value, path);
  if (value < 0) refuse('out-of-range', path, value, '0 or more', { min: 0 });
}

export function checkPositive(value: unknown, path: string): asserts value is number {
  checkNumber(value, path);
  if (value <= 0) refuse('out-of-range', path, value, 'more than 0', { above: 0 });
}

export function checkFraction(value: unknown, path: string): asserts value is number {
  checkNumber(value, path);
  if (value < 0 || value > 1)
    refuse('out-of-range', path, value, 'from 0 to 1', { min: 0, max: 1 });
}

export function checkCount(value: unknown, path: string): asserts value is number {
  checkNotNegative(value, path);
  if (!Number.isInteger(value))
    refuse('out-of-range', path, value, 'a whole number', { type: 'whole' });
}

export function checkVec(value: Vec, path: string): void {
  checkObject(value, path);
  checkNumber(value.x, `${path}.x`);
  checkNumber(value.y, `${path}.y`);
}

export function checkBall(value: Ball, path: string): void {
  checkObject(value, path);
  checkVec(value.center, `${path}.center`);
  checkNotNegative(value.radius, `${path}.radius`);
}

export function checkShape(value: Shape, path: string): void {
  checkObject(value, path);
  const kind: unknown = value.kind;
  if (value.kind === 'segment') {
    checkVec(value.start, `${path}.start`);
    checkVec(value.end, `${path}.end`);
  } else if (value.kind === 'circle') {
    checkBall(value, path);
  } else if (value.kind === 'arc') {
    checkBall(value, path);
    checkNumber(value.startDeg, `${path}.startDeg`);
    checkNumber(value.endDeg, `${path}.endDeg`);
  } else {
    refuse('unknown-kind', `${path}.kind`, kind, '"circle", "arc" or "segment"');
  }
}
