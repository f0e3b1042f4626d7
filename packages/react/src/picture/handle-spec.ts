import type { Vec } from '@carom/core';
import type { View } from '../drawing/view.ts';
import type { Color } from '../theme/palette.ts';

/** What every kind of handle takes. */
export interface HandleBaseProps {
  /** Its name for a screen reader, and beside its numbers. */
  readonly label: string;
  /** Its `data-handle` attribute: by convention, the path of what it edits. */
  readonly name?: string;
  readonly color?: Color;
  /** A ring lets what is under it show. */
  readonly shape?: 'dot' | 'ring' | 'square' | 'diamond';
  /** A locked handle is not there. */
  readonly locked?: boolean;
  /** How far an arrow key moves it, in its own units. Shift gives ten times as much. */
  readonly step?: number;
  /** A quiet handle works as ever, but is seen only when pointed at or focused. For crowds. */
  readonly quiet?: boolean;
  /** Called when it is grabbed or reached by Tab. */
  readonly onFocus?: () => void;
}

/** One number of a handle. */
export interface Field {
  /** Shown before its box, if the handle has several. */
  readonly name?: string;
  readonly value: number;
  readonly min?: number;
  readonly max?: number;
  readonly unit?: string;
}

/** Every kind of handle, reduced to a place and a list of numbers. */
export interface HandleSpec extends HandleBaseProps {
  readonly id: string;
  readonly at: Vec;
  readonly grabRadius?: number;
  readonly fields: readonly Field[];
  /** The numbers once the handle is dragged to a point of the scene. */
  readonly dragged: (to: Vec, view: View) => readonly number[];
  /** The numbers after arrow presses, given as a count along each axis of the screen. */
  readonly nudged: (from: readonly number[], presses: Vec, view: View) => readonly number[];
  readonly typed: (numbers: readonly number[]) => readonly number[];
  readonly change: (numbers: readonly number[]) => void;
  readonly commit: (numbers: readonly number[]) => void;
}

export function numbersOf(spec: HandleSpec): number[] {
  return spec.fields.map((field) => field.value);
}

export function toVec([x = 0, y = 0]: readonly number[]): Vec {
  return { x, y };
}

export function sameNumbers(a: readonly number[], b: readonly number[]): boolean {
  return a.every((number, index) => number === b[index]);
}
