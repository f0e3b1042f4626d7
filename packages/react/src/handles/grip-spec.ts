import { arcGeometry, type ArcShape } from '@carom/core';
import type { Grip } from '../glyphs/shape-kinds.ts';
import type { HandleBaseProps, HandleSpec } from '../picture/handle-spec.ts';
import type { Constraint } from './constraints.ts';
import { pointSpec } from './Handle.tsx';
import { angleSpec, radiusSpec } from './NumberHandle.tsx';

/** What ties a handle to one field of a scene. */
export interface Binding extends HandleBaseProps {
  readonly unit: string | undefined;
  readonly onChange: (value: unknown) => void;
  readonly onCommit: (value: unknown) => void;
}

/** Of the angles that name a dragged end's direction, the one that leaves the arc as it looks. */
function keepingSpan(arc: ArcShape, sign: 1 | -1): (deg: number, dragged: boolean) => number {
  const other = sign > 0 ? arc.startDeg : arc.endDeg;
  return (deg, dragged) => {
    if (!dragged) return deg;
    const apart = (deg - other) % 360;
    // Ends that meet close a long arc into a ring, and shrink a short one to a point.
    if (apart === 0) return arcGeometry(arc).spanDeg > 180 ? other + 360 * sign : other;
    return Math.abs(deg - other) < 360 ? deg : other + apart;
  };
}

/** The handle of one field of a shape. `constrain` applies if that field is a point. */
export function gripSpec(
  grip: Grip,
  binding: Binding,
  constrain: Constraint,
): Omit<HandleSpec, 'id'> {
  switch (grip.type) {
    case 'point':
      return pointSpec({ ...binding, value: grip.value, grabRadius: grip.grabRadius, constrain });
    case 'radius':
      return radiusSpec({ ...binding, value: grip.value, center: grip.center, atDeg: grip.atDeg });
    case 'angle': {
      const { arc, value, field } = grip;
      const keep = keepingSpan(arc, field === 'startDeg' ? -1 : 1);
      return angleSpec({
        ...binding,
        value,
        center: arc.center,
        radius: arc.radius,
        constrain: keep,
      });
    }
  }
}
