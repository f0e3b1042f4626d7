'use client';

import { vec, type SceneBall, type Vec } from '@carom/core';
import type { ReactElement } from 'react';
import { fitsOn, measure } from '../../drawing/text.ts';
import { useView } from '../../picture/context.ts';
import { Handle } from '../../handles/Handle.tsx';
import { isLocked, type LockProps } from '../../handles/locks.ts';
import { RadiusHandle } from '../../handles/NumberHandle.tsx';
import type { HandleBaseProps } from '../../picture/handle-spec.ts';
import { Vector } from '../../marks/notation.ts';
import type { Color } from '../../theme/palette.ts';
import { useWordsFrom } from '../../words/LocaleProvider.tsx';
import { SIMULATION_TEXTS } from '../../words/simulation/index.ts';
import { VelocityHandle } from './VelocityHandle.tsx';

interface BallHandlesProps {
  readonly ball: SceneBall;
  readonly index: number;
  readonly name: string;
  /** Those of a length and of a speed. */
  readonly units: { readonly length?: string; readonly speed?: string };
  readonly color: Color;
  readonly arrowSeconds: number;
  readonly locks: LockProps;
  readonly quiet: boolean;
  /** Whether its velocity has a handle, and whether its radius has. */
  readonly aimed: boolean;
  readonly sized: boolean;
  readonly onFocus: () => void;
  readonly onEdit: (ball: SceneBall, how: 'change' | 'commit') => void;
}

interface Binding extends Omit<HandleBaseProps, 'label'> {
  readonly unit: string | undefined;
  readonly onChange: (value: unknown) => void;
  readonly onCommit: (value: unknown) => void;
}

/** The share of an arrow from a ball's centre, given in pixels, that lies on the ball's label. */
function shareOnLabel(label: string, { x, y }: Vec): number {
  const { width, height } = measure(label, false, Infinity);
  return Math.min(width / 2 / Math.abs(x), height / 2 / Math.abs(y));
}

/** The handles of one ball. */
export function BallHandles(props: BallHandlesProps): ReactElement {
  const { ball, index, name, units, color, arrowSeconds, onFocus, onEdit } = props;
  const { center, radius, velocity } = ball;
  const { say } = useWordsFrom(SIMULATION_TEXTS);
  const { scale } = useView();
  // A dot at the centre would hide a label that sits there, and an arrow would strike it out.
  const { label = '' } = ball;
  const labelled = label !== '' && fitsOn(label, radius * scale);
  const tip = vec.addScaled(center, velocity, arrowSeconds);
  const hidden = labelled ? shareOnLabel(label, vec.scale(velocity, arrowSeconds * scale)) : 0;
  const bind = (field: keyof SceneBall): Binding => ({
    name: `balls.${index}.${field}`,
    locked: isLocked(`balls.${index}.${field}`, props.locks),
    color,
    unit: field === 'velocity' ? units.speed : units.length,
    onFocus,
    onChange: (value) => onEdit({ ...ball, [field]: value }, 'change'),
    onCommit: (value) => onEdit({ ...ball, [field]: value }, 'commit'),
  });
  const aim = bind('velocity');

  return (
    <>
      <Handle
        {...bind('center')}
        label={say('handle.center', { name })}
        value={center}
        grabRadius={radius}
        quiet={props.quiet || labelled}
      />
      {props.aimed && !aim.locked && (
        <>
          {hidden < 1 && <Vector from={vec.lerp(center, tip, hidden)} to={tip} color={color} />}
          <VelocityHandle
            {...aim}
            label={say('world.velocity', { name })}
            value={velocity}
            origin={center}
            seconds={arrowSeconds}
          />
        </>
      )}
      {props.sized && (
        <RadiusHandle
          {...bind('radius')}
          label={say('handle.radius', { name })}
          value={radius}
          center={center}
          atDeg={vec.toDeg(velocity) + 135}
          // A world has no room for a ball of radius 0.
          constrain={(wanted) => (wanted > 0 ? wanted : Math.min(radius, 1 / scale))}
        />
      )}
    </>
  );
}
