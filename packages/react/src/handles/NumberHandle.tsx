'use client';

import { vec, type Vec } from '@carom/core';
import type { ReactElement } from 'react';
import { clamp } from '../drawing/view.ts';
import { tidy } from '../words/numbers.ts';
import { Declared } from './Declared.tsx';
import { keyStep } from './Handle.tsx';
import type { HandleBaseProps, HandleSpec } from '../picture/handle-spec.ts';

/** What the handles that edit one number take. */
export interface NumberHandleProps extends HandleBaseProps {
  readonly value: number;
  /** Called on every move. The handle goes only where `value` then puts it. */
  readonly onChange: (value: number) => void;
  /** Called at the end of a gesture that changed something, with the last value offered. */
  readonly onCommit?: (value: number) => void;
  readonly min?: number;
  readonly max?: number;
  /** Adjusts every value offered, to snap it or to wrap it round. `dragged` is false for keys. */
  readonly constrain?: (value: number, dragged: boolean) => number;
}

interface RadiusHandleProps extends NumberHandleProps {
  readonly center: Vec;
  readonly atDeg?: number;
  /** Shown after its number, such as "m". */
  readonly unit?: string;
}

interface AngleHandleProps extends NumberHandleProps {
  readonly center: Vec;
  readonly radius: number;
}

type Spec = Omit<HandleSpec, 'id'>;

interface Track {
  readonly at: Vec;
  readonly read: (point: Vec, pixel: number) => number;
  readonly unit?: string;
}

const MOST_STEPS_TRIED = 200;

function numberSpec(props: NumberHandleProps & Track): Spec {
  const { value, min, max, unit, read, constrain, onChange, onCommit } = props;
  const allowed = (wanted: number, dragged: boolean = false): number =>
    clamp(constrain?.(wanted, dragged) ?? wanted, min ?? -Infinity, max ?? Infinity);
  return {
    ...props,
    fields: [{ value, min, max, unit }],
    dragged: (to, view) => [allowed(read(to, 1 / view.scale), true)],
    nudged: ([from = value], presses, view) => {
      const step = props.step ?? keyStep(view);
      for (let count = 1; count <= MOST_STEPS_TRIED; count++) {
        const next = allowed(tidy(from + (presses.x - presses.y) * step * count, step / 1e6));
        if (next !== from) return [next];
      }
      return [from];
    },
    typed: (numbers) => numbers.map((number) => allowed(number)),
    change: ([next = value]) => onChange(next),
    commit: ([next = value]) => onCommit?.(next),
  };
}

export function radiusSpec(props: RadiusHandleProps): Spec {
  const { center, atDeg = 0, min = 0, shape = 'square' } = props;
  const outward = vec.fromDeg(atDeg);
  const at = vec.addScaled(center, outward, props.value);
  const read: Track['read'] = (point, pixel) => tidy(vec.distance(point, center), pixel / 2);
  return numberSpec({ ...props, min, shape, at, read });
}

export function angleSpec(props: AngleHandleProps): Spec {
  const { center, radius, step = 1, shape = 'diamond' } = props;
  // Of the angles that name a direction, take the one nearest the allowed range.
  const middle = ((props.min ?? 0) + (props.max ?? 360)) / 2;
  const read = (point: Vec, pixel: number): number => {
    const pixelDeg = ((pixel / radius) * 180) / Math.PI;
    const deg = vec.toDeg(vec.sub(point, center));
    const turns = Math.ceil((middle - deg) / 360 - 0.5);
    return tidy(deg + 360 * turns, Math.min(1, pixelDeg * 4));
  };
  const at = vec.add(center, vec.fromDeg(props.value, radius));
  return numberSpec({ ...props, step, shape, unit: '°', at, read });
}

/** A handle on a circle's rim that edits its radius. `atDeg` says where on the rim. Default 0. */
export function RadiusHandle(props: RadiusHandleProps): ReactElement {
  return <Declared spec={radiusSpec(props)} />;
}

/** A handle that runs round a circle and edits an angle, in degrees. A drag gives whole degrees. */
export function AngleHandle(props: AngleHandleProps): ReactElement {
  return <Declared spec={angleSpec(props)} />;
}
