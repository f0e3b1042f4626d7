import type { Rect, Vec } from '@carom/core';

/** The least of 1, 2, 5, 10… (or 0.5, 0.2…) that is no less than `size`. */
export function roundSize(size: number): number {
  const power = Math.floor(Math.log10(size));
  const sizes = [1, 2, 5, 10].map((digit) => Number(`${digit}e${power}`));
  return sizes.find((round) => round >= size) ?? size;
}

/** Drops the noise of binary arithmetic, so that 0.1 and 0.2 make 0.3. */
export function clean(value: number): number {
  return Number(value.toPrecision(15)) + 0;
}

export function roundTo(value: number, step: number): number {
  return clean(Math.round(value / step) * step);
}

export function roundPoint({ x, y }: Vec, step: number): Vec {
  return { x: roundTo(x, step), y: roundTo(y, step) };
}

/** A rectangle with numbers no longer than an eye can tell apart. */
export function roundRect({ x, y, width, height }: Rect): Rect {
  const step = roundSize(Math.min(width, height) / 300);
  const round = (value: number): number => roundTo(value, step);
  return { x: round(x), y: round(y), width: round(width), height: round(height) };
}

const NUMBER = /-?\d*\.?\d+(?:e[+-]?\d+)?/g;
// Enough that a smooth joint stays smooth, and few enough to hide what a subtraction leaves behind.
const DIGITS = 12;

function denoise(value: unknown, old: unknown, key: string, step: number): unknown {
  if (Object.is(value, old)) return value;
  if (typeof value === 'number') return roundTo(value, key.endsWith('Deg') ? 1e-9 : step);
  if (typeof value === 'string' && key === 'd')
    return value.replace(NUMBER, (number) => `${roundTo(Number(number), step)}`);
  if (typeof value !== 'object' || value === null) return value;
  const parts = Object.entries(value).map(([name, part]) => [
    name,
    denoise(part, Reflect.get(Object(old), name), name, step),
  ]);
  return Array.isArray(value) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
}

/** An edited item without the noise in its new numbers. `size` is that of the numbers that made them. */
export function denoised<Value extends object>(edited: Value, old: object, size: number): Value {
  const step = Number(`1e${Math.ceil(Math.log10(size)) - DIGITS}`);
  return step > 0 ? Object.assign({ ...edited }, denoise(edited, old, '', step)) : edited;
}
