'use client';

import { vec, type Vec } from '@carom/core';
import type { ReactElement } from 'react';
import { clamp, flipped, roundStep, type View } from '../drawing/view.ts';
import { tidy } from '../words/numbers.ts';
import type { Constraint } from './constraints.ts';
import { Declared } from './Declared.tsx';
import { toVec, type HandleBaseProps, type HandleSpec } from '../picture/handle-spec.ts';

/** The props of `Handle`. */
export interface HandleProps extends HandleBaseProps {
  readonly value: Vec;
  /** Called on every move. The handle goes only where `value` then puts it. */
  readonly onChange: (value: Vec) => void;
  /** Called at the end of a gesture that changed something, with the last value offered. */
  readonly onCommit?: (value: Vec) => void;
  /** Makes `value` a vector from this point, with the handle at its tip. */
  readonly origin?: Vec;
  /** Applied in order, to the handle's place in the scene. */
  readonly constrain?: Constraint | readonly Constraint[];
  /** It can also be grabbed this far from its centre, in the scene's units. */
  readonly grabRadius?: number;
  /** Shown after its numbers, such as "m". */
  readonly unit?: string;
}

const ZERO: Vec = { x: 0, y: 0 };
const MOST_STEPS_TRIED = 200;
// A snap that reaches 8 pixels then catches a key's step, and lets go at the next.
const PIXELS_TO_A_STEP = 12;

/** The default stride of an arrow key: a round number, a few pixels long. */
export function keyStep(view: View): number {
  return roundStep(1.5 / view.scale);
}

export function pointSpec(props: HandleProps): Omit<HandleSpec, 'id'> {
  const { value, origin = ZERO, constrain = [], onChange, onCommit, unit } = props;

  const constrained = (wanted: Vec, pixel: number): number[] => {
    const free = vec.add(origin, wanted);
    const place = [constrain].flat().reduce((point, apply) => apply(point, pixel), free);
    // Adding the origin and taking it off again would disturb the last digit.
    const { x, y } = vec.distance(place, free) === 0 ? wanted : vec.sub(place, origin);
    return [x, y];
  };

  const dragged = (to: Vec, { scale }: View): number[] => {
    const { x, y } = vec.sub(to, origin);
    return constrained({ x: tidy(x, 0.5 / scale), y: tidy(y, 0.5 / scale) }, 1 / scale);
  };

  const nudged = (numbers: readonly number[], presses: Vec, view: View): readonly number[] => {
    const step = props.step ?? keyStep(view);
    const [from, stride] = [toVec(numbers), vec.scale(flipped(presses, view), step)];
    const corner = vec.sub(view.visible, origin);
    // A key takes a handle to the edge of the view, and no further out.
    const along = (axis: 'x' | 'y', size: number, count: number): number => {
      if (stride[axis] === 0) return from[axis];
      const low = Math.min(Math.ceil(corner[axis] / step) * step, from[axis]);
      const high = Math.max(Math.floor((corner[axis] + size) / step) * step, from[axis]);
      const next = clamp(from[axis] + stride[axis] * count, low, high);
      return next === from[axis] ? next : tidy(next, step / 1e6);
    };
    // A constraint may undo a short step, so go on until one gets somewhere.
    for (let count = 1; count <= MOST_STEPS_TRIED; count++) {
      const x = along('x', view.visible.width, count);
      const y = along('y', view.visible.height, count);
      const next = constrained({ x, y }, step / PIXELS_TO_A_STEP);
      if (vec.distance(toVec(next), from) > step / 100) return next;
    }
    return numbers;
  };

  return {
    ...props,
    // A dot would hide the head of the arrow that it usually sits on.
    shape: props.shape ?? (props.origin ? 'ring' : 'dot'),
    at: vec.add(origin, value),
    fields: [
      { name: 'x', value: value.x, unit },
      { name: 'y', value: value.y, unit },
    ],
    dragged,
    nudged,
    typed: (numbers) => constrained(toVec(numbers), 0),
    change: (numbers) => onChange(toVec(numbers)),
    commit: (numbers) => onCommit?.(toVec(numbers)),
  };
}

/** A point that the reader moves by pointer, arrow keys or typed numbers. */
export function Handle(props: HandleProps): ReactElement {
  return <Declared spec={pointSpec(props)} />;
}
