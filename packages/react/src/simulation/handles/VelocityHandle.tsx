'use client';

import { vec, type Vec } from '@carom/core';
import type { ReactElement } from 'react';
import { flipped, roundStep } from '../../drawing/view.ts';
import { Declared } from '../../handles/Declared.tsx';
import { toVec, type HandleBaseProps } from '../../picture/handle-spec.ts';
import { tidy } from '../../words/numbers.ts';

interface VelocityHandleProps extends HandleBaseProps {
  readonly value: Vec;
  readonly unit: string | undefined;
  readonly origin: Vec;
  /** The handle sits where the ball would be after this long. Its numbers are the velocity itself. */
  readonly seconds: number;
  readonly onChange: (value: Vec) => void;
  readonly onCommit: (value: Vec) => void;
}

export function VelocityHandle({
  value,
  unit,
  origin,
  seconds,
  onChange,
  onCommit,
  ...rest
}: VelocityHandleProps): ReactElement {
  return (
    <Declared
      spec={{
        ...rest,
        shape: 'ring',
        at: vec.addScaled(origin, value, seconds),
        fields: [
          { name: 'x', value: value.x, unit },
          { name: 'y', value: value.y, unit },
        ],
        dragged: (to, { scale }) =>
          [to.x - origin.x, to.y - origin.y].map((run) =>
            tidy(run / seconds, 0.5 / scale / seconds),
          ),
        nudged: (from, presses, view) => {
          const step = roundStep(1.5 / view.scale / seconds);
          const { x, y } = flipped(presses, view);
          return from.map((number, axis) => {
            const count = axis === 0 ? x : y;
            return count === 0 ? number : tidy(number + count * step, step / 1e6);
          });
        },
        typed: (numbers) => numbers,
        change: (numbers) => onChange(toVec(numbers)),
        commit: (numbers) => onCommit(toVec(numbers)),
      }}
    />
  );
}
